import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import { attemptLines, exportLines } from '../../../history/export-lines.ts';
import { exportFailure, leftOutOfExport } from '../../shared/export.ts';
import { download } from '../files.ts';
import { PLAIN_HTTP_LIMITS } from '../offline.ts';
import { Button } from '../parts/button.tsx';
import { askForNames, namesAsked } from '../progress/names-asked.ts';
import { player } from '../state.ts';
import { tellOfImport } from './open-dropped.ts';
import { openFiles } from './open-files.ts';

export function Transfer() {
  const [report, setReport] = useState<string[]>([]);

  const exportAll = async (withLearning: boolean) => {
    const lines: string[] = [];
    const problems: string[] = [];
    setReport(['Working…']);
    try {
      const leftOut = await player.guard.need((history) => leftOutOfExport(history, withLearning));
      for await (const line of exportLines(player.history, (text) => problems.push(text)))
        lines.push(line);
      const games = lines.length;
      if (withLearning) for await (const line of attemptLines(player.history)) lines.push(line);
      const isWhole = problems.length === 0;
      download(isWhole ? 'deduce-history.jsonl' : 'deduce-history-incomplete.jsonl', lines);
      const result = isWhole ? `Games exported: ${games}.` : exportFailure(problems.length);
      setReport([result, ...problems, ...leftOut]);
    } catch (error) {
      setReport([messageOf(error)]);
    }
  };

  const importAll = async (input: HTMLInputElement) => {
    const before = location.hash;
    const files = [...(input.files ?? [])].map((file) => ({ file }));
    const lines = await openFiles(files, (progress) => setReport([progress]));
    setReport(lines);
    // The question of names, or another page, has taken this report out of sight.
    if (namesAsked.peek() || location.hash !== before) tellOfImport(lines);
    input.value = '';
  };

  return (
    <section>
      <h2>Your games</h2>
      <p>
        An export holds your finished games. Import takes exports, replays from other programs (AVF,
        EVF, EVFS, RMV, MVF and RAWVF), zips of them, and MBF boards. You can also drop files or a
        folder on any page.
      </p>
      {PLAIN_HTTP_LIMITS && <p>{PLAIN_HTTP_LIMITS}</p>}
      <div class="buttons">
        <Button onClick={() => exportAll(false)}>Export</Button>
        <Button onClick={() => exportAll(true)}>Export with lessons and drills</Button>
        <label class="button">
          Import
          <input
            class="unseen"
            type="file"
            multiple
            onChange={(event) => importAll(event.currentTarget)}
          />
        </label>
        <Button onClick={askForNames}>Your names</Button>
      </div>
      <div role="status">
        {report.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </section>
  );
}
