import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Command } from 'commander';
import { clamp, range, wilsonInterval } from '../../core/numbers.ts';
import { InputError } from '../../core/result.ts';
import { randomId } from '../../core/system.ts';
import { type AutoplayRun, autoplay } from '../../games/mines/autoplay.ts';
import { cellCount } from '../../games/mines/grid.ts';
import { writeOut } from '../files.ts';
import { seedOption, wholeNumberOption } from '../flags.ts';
import { print, printJson } from '../output.ts';
import { startProgress } from '../progress.ts';
import type { Batch } from './autoplay-worker.ts';
import { type BoardFlags, boardOptions, requiredBoard } from './flags.ts';

interface Flags extends BoardFlags {
  games: number;
  jobs?: number;
  seed?: string;
  record?: string;
  game: number;
  json?: boolean;
}

/** The build puts it beside the command's own bundle. */
const WORKER = new URL('autoplay-worker.js', import.meta.url);

/** About a tenth of a second of play. */
const CELLS_IN_A_BATCH = 12_000;

export function addCommand(program: Command): void {
  const command = program
    .command('autoplay')
    .description('let the solver play Minesweeper, on the safe deal unless told otherwise');
  for (const option of boardOptions()) command.addOption(option);
  command
    .addOption(wholeNumberOption('--games <count>', 'how many games', 1).default(1000))
    .addOption(
      wholeNumberOption('--jobs <count>', 'how many threads (default: one a core)', 1, 256),
    )
    .addOption(seedOption())
    .option('--record <file>', 'also write one of the games, for "deduce replay"')
    .addOption(wholeNumberOption('--game <number>', 'which game to write', 1).default(1))
    .option('--json', 'print the result as JSON')
    .action(runAutoplay);
}

async function runAutoplay(flags: Flags): Promise<void> {
  const { games, jobs = availableParallelism(), seed = randomId().slice(0, 8) } = flags;
  const run: AutoplayRun = { board: requiredBoard(flags), deal: flags.deal ?? 'safe', seed };
  if (flags.game > games)
    throw new InputError(`--game is from 1 to ${games}, the number of games.`);
  if (flags.record !== undefined) {
    const { record } = autoplay(run, flags.game - 1);
    await writeOut(flags.record, [`${JSON.stringify({ ...record, startedAt: new Date() })}\n`]);
  }

  const before = process.cpuUsage();
  const wins = await playAll(run, games, jobs);
  const { user, system } = process.cpuUsage(before);
  const cpuMs = Math.max(1, Math.round((user + system) / 1000));
  const interval = wilsonInterval(wins, games);
  if (flags.json) return printJson({ games, wins, cpuMs, winRate: wins / games, interval, seed });
  const [rate, low, high] = [wins / games, ...interval].map(
    (share) => `${(share * 100).toFixed(2)}%`,
  );
  await print(
    `Won ${wins} of ${games} games: ${rate}, with a 95% interval of ${low} to ${high}.`,
    `${Math.round((games / cpuMs) * 1000)} games a CPU-second, on the ${run.deal} deal with --seed ${seed}`,
  );
}

/** Each thread takes the next batch as it becomes free. Gives the wins. */
async function playAll(run: AutoplayRun, games: number, jobs: number): Promise<number> {
  const fullBatch = Math.ceil(CELLS_IN_A_BATCH / cellCount(run.board));
  const batchSize = clamp(Math.ceil(games / jobs), 1, fullBatch);
  const workers = range(Math.min(jobs, games)).map(() => new Worker(WORKER, { workerData: run }));
  const progress = await startProgress(games, 'games');
  let next = 0;
  let wins = 0;
  async function keepBusy(worker: Worker): Promise<void> {
    while (next < games) {
      const batch: Batch = { from: next, to: Math.min(games, next + batchSize) };
      next = batch.to;
      worker.postMessage(batch);
      const [won] = await once(worker, 'message');
      wins += won;
      progress.advance(batch.to - batch.from);
    }
  }
  try {
    await Promise.all(workers.map(keepBusy));
    return wins;
  } finally {
    progress.stop();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
