import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { seededRandom } from 'deduce-games';
import { dealMines, MINES_LEVELS } from 'deduce-games/mines';
import { importBundled } from '../support/bundled.js';
import { COMMAND } from '../support/pty.js';
import { median, ms, timeOf } from '../support/report.js';

const PEERS = ['sgt-mines', '/usr/games/sgt-mines'];
const FIRST_BOARD = fileURLToPath(new URL('../support/first-board.js', import.meta.url));
const COLD_STARTS = 15;
const BOARDS_COMPARED = 500;
const COMMAND_COUNTS = [1000, 2000, 5000];
const COMMAND_RUNS = 3;

/** The peer is far slower, so it deals fewer boards. */
const RACES = [
  { name: 'expert', board: MINES_LEVELS.expert, ours: 2000, theirs: 300 },
  { name: 'medium', board: MINES_LEVELS.medium, ours: 2000, theirs: 300 },
  { name: 'hard', board: MINES_LEVELS.hard, ours: 500, theirs: 20 },
  { name: '100×100', board: { width: 100, height: 100, mines: 2000 }, ours: 100, theirs: 15 },
];

export async function* measures() {
  const peer = PEERS.find((command) => spawnSync(command, ['--version']).status === 0);
  if (peer) {
    for (const each of RACES) yield race(peer, each);
    for (const count of COMMAND_COUNTS) yield raceCommands(peer, count);
  } else {
    const skipped = "install Simon Tatham's Mines as sgt-mines (Debian: apt install sgt-puzzles).";
    yield { name: 'Dealing speed', skipped };
  }
  yield firstBoard();
  yield* randomness();
}

/** The time a board, less that of starting the program. */
function peerMs(peer, { width, height, mines }, count) {
  const generate = (boards) =>
    timeOf(() => execFileSync(peer, ['--generate', `${boards}`, `${width}x${height}n${mines}`]));
  const startMs = timeOf(() => execFileSync(peer, ['--version']));
  return (generate(count) - startMs) / count;
}

function race(peer, { name, board, ours, theirs }) {
  const random = seededRandom('bench');
  function dealAll() {
    for (let dealt = 0; dealt < ours; dealt++) {
      const first = random.below(board.width * board.height);
      const { kind } = dealMines(board, 'no-guess', first, random);
      if (kind !== 'no-guess') throw new Error(`A deal on ${name} fell back to ${kind}`);
    }
  }
  dealAll();
  const timeMs = timeOf(dealAll) / ours;
  return compared(`No-guess board, ${name}, mean`, timeMs, peerMs(peer, board, theirs));
}

/** Each program from its start to its end, printing and all. Medium is our closest race. */
function raceCommands(peer, count) {
  const { width, height, mines } = MINES_LEVELS.medium;
  const timeCommand = (program, ...args) => {
    const once = () => timeOf(() => execFileSync(program, args, { maxBuffer: 1 << 24 }));
    return median(Array.from({ length: COMMAND_RUNS }, once));
  };
  const flags = `deal --level medium --count ${count} --seed bench`.split(' ');
  const timeMs = timeCommand(process.execPath, COMMAND, ...flags);
  const baselineMs = timeCommand(peer, '--generate', `${count}`, `${width}x${height}n${mines}`);
  return compared(`The whole command, ${count} medium boards`, timeMs, baselineMs);
}

function compared(name, timeMs, baselineMs) {
  return {
    name,
    figure: `${ms(timeMs)} (${(baselineMs / timeMs).toFixed(1)}×)`,
    baseline: `${ms(baselineMs)} Tatham's Mines`,
    target: 'at least 10× as fast',
    met: baselineMs / timeMs >= 10,
  };
}

function firstBoard() {
  const times = Array.from({ length: COLD_STARTS }, (_, seed) => {
    const { kind, timeMs } = JSON.parse(execFileSync(process.execPath, [FIRST_BOARD, `${seed}`]));
    if (kind !== 'no-guess') throw new Error(`The first Hard board fell back to ${kind}`);
    return timeMs;
  });
  const slowestMs = Math.max(...times);
  return {
    name: `First Hard board, slowest of ${COLD_STARTS}`,
    figure: ms(slowestMs),
    baseline: `${ms(median(times))} at the median`,
    target: 'under 50 ms',
    met: slowestMs < 50,
  };
}

async function* randomness() {
  const source = new URL('../../test/games/mines/randomness.ts', import.meta.url);
  const { CASES, LIMITS, randomnessOf } = await importBundled(source);
  for (const { level, start } of CASES) {
    const { extraPairs, bbbvKept, densityGap } = randomnessOf(level, start, BOARDS_COMPARED);
    const name = (measure) => `${measure}, ${level} from ${start}`;
    const baseline = 'random, same opening';
    yield {
      name: name('Extra pairs'),
      figure: `${extraPairs.toFixed(1)}%`,
      baseline,
      target: `at most ${LIMITS.extraPairs}%`,
      met: extraPairs <= LIMITS.extraPairs,
    };
    yield {
      name: name('3BV kept'),
      figure: `${bbbvKept.toFixed(1)}%`,
      baseline,
      target: `at least ${LIMITS.bbbvKept}%`,
      met: bbbvKept >= LIMITS.bbbvKept,
    };
    yield {
      name: name('Density gap'),
      figure: `${densityGap.toFixed(1)} points`,
      baseline: 'far quarter less near',
      target: `within ${LIMITS.densityGap} points`,
      met: Math.abs(densityGap) <= LIMITS.densityGap,
    };
  }
}
