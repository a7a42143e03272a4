import { Readable } from 'node:stream';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { definitionOf } from '../../src/games/registry.ts';
import { exportLines } from '../../src/history/export-lines.ts';
import { Importer } from '../../src/history/importer.ts';
import { loadStatistics } from '../../src/history/statistics.ts';
import { searchGames } from '../../src/learn/find-drills.ts';
import { loadProgress } from '../../src/learn/learner.ts';
import { schedule } from '../../src/learn/schedule.ts';
import { rawvfText, replays } from '../games/mines/formats/fixtures.ts';
import { badFiles, badJson, runs } from '../support/bad-input.ts';
import { roomOf } from '../support/local-room.ts';
import { localPlayer } from '../support/players.ts';
import { HEADER, minesRecord, setRecord } from '../support/records.ts';
import { foreignRecord } from '../support/replays.ts';

const ATTEMPT = {
  format: 2,
  attempt: {
    id: 'attempt',
    game: 'mines',
    at: HEADER.startedAt,
    kind: 'drill',
    subject: 'game-1',
    technique: '1-1',
    score: 1,
    timeMs: 900,
  },
};

const ZIP = zipSync(
  {
    'old/game.avf': replays()[0][1],
    'game.rawvf': [Buffer.from(rawvfText()), { level: 0 }],
    'all.jsonl': Buffer.from(JSON.stringify(ATTEMPT)),
  },
  { mtime: HEADER.startedAt },
);

function roomRecord() {
  const table = roomOf({ game: 'mines', mode: 'shared', level: 'beginner' }).play();
  const { options, deal } = table.deal;
  table.move('Ann', { type: 'open', cell: options.start });
  table.move('Bo', { type: 'open', cell: deal.mines[0] });
  table.ask('Ann', { type: 'end' });
  return table.room.record(1, 1);
}

const EXPORT = [minesRecord({ level: 'tiny' }), ATTEMPT].map((line) => JSON.stringify(line));

test.each([
  ['games.zip', badFiles(ZIP)],
  ['export.jsonl', badFiles(EXPORT.join('\n'))],
  ['laid-out.json', badFiles(JSON.stringify(minesRecord({ level: 'tiny' }), null, 2))],
  ['mines.jsonl', badJson(minesRecord({ level: 'small', outcome: 'lost' }))],
  ['foreign.jsonl', badJson(foreignRecord('Ana', { level: 'small' }))],
  ['set.jsonl', badJson(setRecord({ level: 'puzzle', wrongSets: 1 }))],
  ['shuffle.jsonl', badJson(setRecord({ variant: 'shuffle' }))],
  ['memory.jsonl', badJson(setRecord({ variant: 'memory' }))],
  ['room.jsonl', badJson(roomRecord())],
  ['attempt.jsonl', badJson(ATTEMPT)],
])(
  '%s, spoiled, is refused with a warning, or else all that is kept is sound',
  async (name, files) => {
    const property = fc.asyncProperty(files, async (bytes) => {
      const { player, history } = localPlayer();
      const warnings: string[] = [];
      const importer = new Importer(history, (line) => warnings.push(line));
      await importer.addFile(name, Readable.from([bytes]));
      await importer.finish();
      expect(importer.problems === 0 || warnings.length > 0).toBe(true);

      for await (const line of exportLines(history, expect.fail)) {
        const record = JSON.parse(line);
        const work = await definitionOf(record.game).loadBackground();
        await work.review(record, player.settings);
        await work.breakdown(record);
      }
      await loadStatistics(history);
      await searchGames(player);
      await loadProgress(player);
      schedule(await history.drills(), await history.attempts());
    });
    await fc.assert(property, runs(80));
  },
);
