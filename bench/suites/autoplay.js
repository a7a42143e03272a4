import { execFileSync } from 'node:child_process';
import { importBundled } from '../support/bundled.js';
import { COMMAND } from '../support/pty.js';
import { ms } from '../support/report.js';

/** The figures in the docs rest on far more games. */
const GAMES = Number(process.env.DEDUCE_GAMES ?? 5000);
const GAMES_TIMED = 2000;
const LEAST_SPEED = 250;

// The peers' figures are published ones, and were not taken on this machine.
const TRIALS = [
  { level: 'expert', deal: 'safe', peer: "Hill's solver", rate: 0.4113 },
  { level: 'expert', deal: 'opening', peer: "Hill's solver", rate: 0.543 },
  { level: 'easy', deal: 'safe', peer: 'JSMinesweeper', rate: 0.915 },
  { level: 'intermediate', deal: 'safe', peer: 'Tu and others', rate: 0.7822 },
];

const percent = (share) => `${(share * 100).toFixed(2)}%`;

const withMargin = ({ winRate, interval: [low, high] }) =>
  `${percent(winRate)} ± ${percent((high - low) / 2)}`;

function autoplay(flags) {
  const all = `autoplay ${flags} --games ${GAMES} --seed bench --jobs 1 --json`;
  return JSON.parse(execFileSync(process.execPath, [COMMAND, ...all.split(' ')]));
}

export async function* measures() {
  for (const { level, deal, peer, rate } of TRIALS) {
    const { winRate, interval, cpuMs } = autoplay(`--level ${level} --deal ${deal}`);
    yield {
      name: `Wins of ${GAMES}, ${level}, ${deal}`,
      figure: withMargin({ winRate, interval }),
      baseline: `${percent(rate)} ${peer}`,
      // The smaller levels have no target, and are only reported.
      ...(level === 'expert' && { target: 'interval reaches it', met: interval[1] >= rate }),
    };
    if (level !== 'expert') continue;
    const speed = (GAMES / cpuMs) * 1000;
    yield {
      name: `Games a CPU-second, ${deal}`,
      figure: speed.toFixed(0),
      baseline: `67 ${peer}`,
      target: `at least ${LEAST_SPEED}`,
      met: speed >= LEAST_SPEED,
    };
  }
  yield gainOfCorrection();
  yield await slowestChoice();
}

function gainOfCorrection() {
  const { difference, against } = autoplay('--level expert --estimate --against uncorrected');
  return {
    name: "The correction's gain, estimated",
    figure: withMargin(difference),
    baseline: `${percent(against.winRate)} without it`,
  };
}

async function slowestChoice() {
  const { timeChoices } = await importBundled(new URL('../support/choices.js', import.meta.url));
  const slowestMs = timeChoices(GAMES_TIMED);
  return {
    name: `Slowest choice in ${GAMES_TIMED} games`,
    figure: ms(slowestMs),
    baseline: 'Expert, Medium, Hard and 50×50',
    target: 'under 1 s',
    met: slowestMs < 1000,
  };
}
