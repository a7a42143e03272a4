import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importBundled } from '../support/bundled.js';
import { median, ms, timeOf } from '../support/report.js';

const TWENTY_MINUTES_MS = 1_200_000;
const SEEKS = 200;

const SLOW_BOARDS = [
  { name: 'Hard', board: { width: 24, height: 24, mines: 207 }, targetMs: 1000 },
  { name: 'Expert', board: { width: 30, height: 16, mines: 99 }, targetMs: 1000 },
  { name: '50×50', board: { width: 50, height: 50, mines: 800 }, targetMs: 5000 },
  { name: '255×255', board: { width: 255, height: 255, mines: 22_000 }, targetMs: 5000 },
];

const source = (path) => importBundled(new URL(`../../${path}`, import.meta.url));

export async function* measures() {
  yield await reviewing();
  yield* slowReviews();
  yield await seeking();
}

/** Each game is reviewed once, so the first of them meets code that has never run. */
async function reviewing() {
  const folder = process.env.DEDUCE_SAMPLES && join(process.env.DEDUCE_SAMPLES, 'replays');
  if (!folder)
    return { name: 'Review', skipped: 'set DEDUCE_SAMPLES to the folder that holds replays/.' };
  const { readForeign } = await source('src/games/mines/formats/read-file.ts');
  const { reviewMines } = await source('src/games/mines/review/review.ts');
  const times = readdirSync(folder)
    .filter((name) => /\.(avf|evf|mvf|rmv|rawvf)$/.test(name))
    .map((name) => readForeign(name, readFileSync(join(folder, name))))
    .filter(({ options }) => options.width === 30 && options.mines === 99)
    .map((record) => timeOf(() => reviewMines(record)));
  const slowestMs = Math.max(...times);
  return {
    name: `Review of Expert, slowest of ${times.length}`,
    figure: ms(slowestMs),
    baseline: `${ms(median(times))} at the median`,
    target: 'under 150 ms',
    met: slowestMs < 150,
  };
}

/** Games that are built to be slow to solve. The post-mortem is one solving and one hint. */
async function* slowReviews() {
  const { reviewMines } = await source('src/games/mines/review/review.ts');
  const { postMortemOf } = await source('src/games/mines/solver/post-mortem.ts');
  const { hardGame, PATTERNS } = await source('test/support/hard-games.ts');
  for (const { name, board, targetMs } of SLOW_BOARDS) {
    const records = Object.keys(PATTERNS).map((pattern) => hardGame(board, pattern));
    for (const [task, work] of Object.entries({
      Review: reviewMines,
      'Post-mortem': postMortemOf,
    })) {
      const times = records.map((record) => timeOf(() => work(record)));
      const slowestMs = Math.max(...times);
      yield {
        name: `${task} of a slow game on ${name}, slowest of ${times.length}`,
        figure: ms(slowestMs),
        baseline: `${ms(median(times))} at the median`,
        target: `under ${targetMs / 1000} s`,
        met: slowestMs < targetMs,
      };
    }
  }
}

async function seeking() {
  const { Playback } = await source('src/ui/shared/playback.ts');
  const { minesRecord } = await source('test/support/records.ts');
  const record = minesRecord({ level: { width: 100, height: 100, mines: 2000 }, msPerMove: 300 });
  const playback = new Playback(record, [], () => 0);
  if (playback.endMs < TWENTY_MINUTES_MS) throw new Error('The game is under 20 minutes long');
  // Going backwards is the dear way, since it replays from the start.
  const times = Array.from({ length: SEEKS }, (_, seek) =>
    timeOf(() => playback.seek(playback.endMs * (1 - seek / SEEKS))),
  );
  return {
    name: `Seek in ${Math.floor(playback.endMs / 60_000)} minutes, median`,
    figure: ms(median(times)),
    baseline: `${record.log.length} moves on 100×100`,
    target: 'under 16 ms',
    met: median(times) < 16,
  };
}
