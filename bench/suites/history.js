import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { importBundled } from '../support/bundled.js';
import { COMMAND, inEmptyFolder, inTerminal } from '../support/pty.js';
import { median, ms } from '../support/report.js';

const GAMES = 100_000;
const RUNS = 11;
const LARGEST_BOARD = { width: 255, height: 255, mines: 13_411 };
const MOVES_COMPARED = 1000;

const support = (name) => fileURLToPath(new URL(`../support/${name}`, import.meta.url));

export async function* measures() {
  const storedGames = new URL('../support/stored-games.js', import.meta.url);
  const { fill, fillAttempts, timeMoves } = await importBundled(storedGames);

  yield* await inEmptyFolder(async (folder) => {
    const homes = { empty: join(folder, 'empty'), full: join(folder, 'full') };
    await fill(homes.full, GAMES);
    const practised = { empty: homes.empty, full: join(folder, 'practised') };
    await fillAttempts(practised.full, GAMES);
    return [
      await firstFrame(homes, 'games'),
      await firstFrame(practised, 'attempts'),
      ...(await stats(homes)),
    ];
  });
  yield savingMoves(await inEmptyFolder((home) => timeMoves(home, LARGEST_BOARD)));
}

/** Takes turns between the two histories, so that a busy spell slows both alike. */
async function inTurns(homes, measure) {
  const results = { empty: [], full: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const name in homes) results[name].push(await measure(homes[name]));
  }
  return results;
}

function compared(name, times, baseline, limit) {
  const ratio = median(times) / median(baseline.times);
  return {
    name,
    figure: `${ms(median(times))} (${ratio.toFixed(2)}×)`,
    baseline: `${ms(median(baseline.times))} ${baseline.name}`,
    target: `under ${limit}× baseline`,
    met: ratio < limit,
  };
}

async function firstFrame(homes, what) {
  async function untilHome({ read, startedAt }) {
    await read(/Minesweeper/);
    return performance.now() - startedAt;
  }
  const { empty, full } = await inTurns(homes, (home) => inTerminal([COMMAND], untilHome, home));
  // No slower, give or take the noise in starting a process.
  return compared(
    `First frame with 100,000 ${what}`,
    full,
    { name: 'with none', times: empty },
    1.1,
  );
}

function runStats(home, ...flags) {
  const args = ['--require', support('peak.cjs'), COMMAND, 'stats', ...flags];
  const env = { ...process.env, DEDUCE_HOME: home };
  const startedAt = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`deduce stats failed: ${stderr}`);
  return { timeMs: performance.now() - startedAt, megabytes: Number(stderr), stdout };
}

async function stats(homes) {
  const levels = JSON.parse(runStats(homes.full, '--json').stdout);
  const counted = levels.reduce((total, { played }) => total + played, 0);
  if (counted !== GAMES) throw new Error(`deduce stats counted ${counted} of ${GAMES} games`);

  const { empty, full } = await inTurns(homes, runStats);
  const timesOf = (runs) => runs.map(({ timeMs }) => timeMs);
  const peakOf = (runs) => Math.max(...runs.map(({ megabytes }) => megabytes));
  const baseline = { name: 'with none', times: timesOf(empty) };
  return [
    compared('stats with 100,000 games', timesOf(full), baseline, 3),
    {
      name: 'Peak memory of stats',
      figure: `${peakOf(full).toFixed(0)} MB`,
      baseline: `${peakOf(empty).toFixed(0)} MB with none`,
      target: 'under 150 MB',
      met: peakOf(full) < 150,
    },
  ];
}

function savingMoves(times) {
  const early = { name: 'early in the game', times: times.slice(0, MOVES_COMPARED) };
  return compared('Move and save, late in 255×255', times.slice(-MOVES_COMPARED), early, 1.5);
}
