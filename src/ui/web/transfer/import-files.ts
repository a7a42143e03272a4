import { counted } from '../../../core/words.ts';
import { readReplayFile } from '../../../history/game-files.ts';
import type { History } from '../../../history/history.ts';
import { Importer } from '../../../history/importer.ts';
import { chunksOf } from '../files.ts';

export interface ChosenFile {
  file: File;
  /** Whether it came in a folder, where a file that is no game is passed over. */
  isInFolder?: boolean;
}

const PROGRESS_STEP_MS = 200;

/** The work of an import, which takes and gives plain data so that a worker can do it. */
export async function importFiles(
  files: ChosenFile[],
  history: History,
  showProgress: (text: string) => void,
) {
  const problems: string[] = [];
  const totalBytes = files.reduce((sum, { file }) => sum + file.size, 0);
  let readBytes = 0;
  let replays = 0;
  let shownAt = 0;

  // A small zip is read whole before its first replay, so only their count shows it going on.
  function show(): void {
    if (Date.now() < shownAt + PROGRESS_STEP_MS) return;
    shownAt = Date.now();
    const percent = Math.floor((100 * readBytes) / totalBytes);
    const parts = [
      readBytes < totalBytes && `${percent}%`,
      replays > 0 && counted(replays, 'file'),
    ];
    showProgress(`Reading… ${parts.filter(Boolean).join(', ')}`);
  }

  function read(name: string, bytes: Uint8Array) {
    replays++;
    show();
    return readReplayFile(name, bytes);
  }
  const importer = new Importer(history, (problem) => problems.push(problem), { read, ahead: 0 });

  async function* shownChunks(file: File): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunksOf(file)) {
      show();
      readBytes += chunk.length;
      yield chunk;
    }
  }

  let game: Awaited<ReturnType<Importer['addFile']>>;
  for (const { file, isInFolder } of files) {
    const source = isInFolder ? 'folder' : 'named';
    game = await importer.addFile(file.name, shownChunks(file), source);
  }
  return { outcome: await importer.finish(), problems, names: importer.names, game };
}
