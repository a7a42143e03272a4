import {
  clamp,
  type Interval,
  meanInterval,
  range,
  sum,
  wilsonInterval,
} from '../../core/numbers.ts';
import type { AutoplayRun } from '../../games/mines/autoplay/play.ts';
import { cellCount } from '../../games/mines/grid.ts';
import { startProgress } from '../progress-bar.ts';
import { AutoplayThread } from './autoplay-thread.ts';
import type { Player } from './autoplay-worker.ts';

/** About a tenth of a second of play. */
const CELLS_IN_A_BATCH = 12_000;

export interface Trial {
  run: AutoplayRun;
  games: number;
  jobs: number;
  isEstimate: boolean;
}

export interface Figures {
  games: number;
  /** An estimate has no wins to count. */
  wins?: number;
  cpuMs: number;
  winRate: number;
  interval: Interval;
}

export interface Measured {
  figures: Figures;
  /** One for each game, in order. */
  scores: number[];
}

export async function measure(trial: Trial, player: Player): Promise<Measured> {
  const { games, isEstimate } = trial;
  const before = process.cpuUsage();
  const scores = await playAll(trial, player);
  const { user, system } = process.cpuUsage(before);
  const cpuMs = Math.max(1, Math.round((user + system) / 1000));
  const total = sum(scores);
  const wins = isEstimate ? undefined : total;
  const interval = isEstimate ? meanInterval(scores, [0, 1]) : wilsonInterval(total, games);
  return { figures: { games, wins, cpuMs, winRate: total / games, interval }, scores };
}

/** How much more often one player wins. Taken game by game, the luck of the deals cancels out. */
export function differenceOf(first: Measured, second: Measured) {
  const differences = first.scores.map((score, game) => score - second.scores[game]);
  return {
    winRate: sum(differences) / differences.length,
    interval: meanInterval(differences, [-1, 1]),
  };
}

/** Each thread takes the next batch as it becomes free. */
async function playAll({ run, games, jobs, isEstimate }: Trial, player: Player): Promise<number[]> {
  const fullBatch = Math.ceil(CELLS_IN_A_BATCH / cellCount(run.board));
  const batchSize = clamp(Math.ceil(games / jobs), 1, fullBatch);
  const threads = range(Math.min(jobs, games)).map(() => new AutoplayThread(player));
  const progress = await startProgress(games, 'games');
  const batches: number[][] = [];
  let begun = 0;
  async function keepBusy(thread: AutoplayThread): Promise<void> {
    while (begun * batchSize < games) {
      const index = begun++;
      const from = index * batchSize;
      const to = Math.min(games, from + batchSize);
      const { scores } = await thread.play({ run, from, to, isEstimate });
      batches[index] = scores;
      progress.advance(scores.length);
    }
  }
  try {
    await Promise.all(threads.map(keepBusy));
    return batches.flat();
  } finally {
    progress.stop();
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
