import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importBundled } from '../support/bundled.js';
import { importFromRelease, RELEASE } from '../support/release.js';
import { median, ms, timeOf } from '../support/report.js';

const WARM_UPS = 20;
const RUNS = 21;

/** Two runs of the same code differ by about this much. */
const NOISE = 1.1;

// Bundled as the release's is, so that the two are timed alike.
const { analyze } = await importBundled(new URL('../../src/games/mines/index.ts', import.meta.url));

// The peer's times come with the samples, so they were not taken on this machine.
const peer = (timeMs) =>
  timeMs === null ? 'JSMinesweeper did not finish' : `${ms(timeMs)} JSMinesweeper, stored`;

export async function* measures() {
  const samples = process.env.DEDUCE_SAMPLES;
  if (!samples) {
    const skipped = 'set DEDUCE_SAMPLES to the folder that holds positions/played.jsonl.';
    yield { name: 'Solver', skipped };
    return;
  }
  const read = (name) =>
    readFileSync(join(samples, 'positions', name), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  yield* warm(read('played.jsonl'));
  for (const position of read('hard.jsonl')) yield hard(position);
}

async function* warm(positions) {
  const release = await importFromRelease('src/mines/index.ts');
  if (!release) {
    yield { name: 'Played positions', skipped: `fetch the history as far back as ${RELEASE}.` };
    return;
  }
  const [oddsMs, releasedOddsMs] = race(positions, release, 'probabilities');
  yield {
    name: `${positions.length} played positions, the odds`,
    figure: ms(oddsMs),
    baseline: `${ms(releasedOddsMs)} the release`,
    target: `at most ${NOISE}×`,
    met: oddsMs <= releasedOddsMs * NOISE,
  };
  const [moveMs, releasedMoveMs] = race(positions, release, 'best');
  yield {
    name: 'The same, and the best move',
    figure: ms(moveMs),
    baseline: `${ms(releasedMoveMs)} the release`,
  };
}

/** Our median time and the release's for one field. They take turns, so a busy moment slows both. */
function race(positions, release, field) {
  const timeFor = (solver) => timeOf(() => positions.map((position) => solver(position)[field]));
  const runs = Array.from({ length: WARM_UPS + RUNS }, () =>
    [analyze, release.analyze].map(timeFor),
  );
  return [0, 1].map((side) => median(runs.slice(WARM_UPS).map((times) => times[side])));
}

function hard(position) {
  const startedAt = performance.now();
  const { exact, reason } = analyze(position);
  const timeMs = performance.now() - startedAt;
  if (!reason) throw new Error(`No move was found in ${position.name}`);
  return {
    name: `Hard: ${position.name}`,
    figure: `${ms(timeMs)}, ${exact ? 'exact' : 'estimated'}`,
    baseline: peer(position.peerMs),
    target: 'exact, under 1 s',
    met: exact && timeMs < 1000,
  };
}
