import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { clamp, range, wilsonInterval } from '../../core/numbers.ts';
import { InputError } from '../../core/result.ts';
import { randomId } from '../../core/system.ts';
import type { AutoplayRun } from '../../games/mines/autoplay.ts';
import { cellCount } from '../../games/mines/grid.ts';
import { inFile, writeOut } from '../files.ts';
import { seedOption, wholeNumberOption } from '../flags.ts';
import { print, printJson } from '../output.ts';
import { startProgress } from '../progress.ts';
import { AutoplayThread } from './autoplay-thread.ts';
import { type BoardFlags, boardOptions, requiredBoard } from './flags.ts';

interface Flags extends BoardFlags {
  games: number;
  jobs?: number;
  seed?: string;
  record?: string;
  game: number;
  bot?: string;
  json?: boolean;
}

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
    .option('--bot <file>', 'measure your own bot beside ours, on the same boards')
    .option('--json', 'print the result as JSON')
    .action(runAutoplay);
}

async function runAutoplay(flags: Flags): Promise<void> {
  const { games, jobs = availableParallelism(), seed = randomId().slice(0, 8) } = flags;
  const run: AutoplayRun = { board: requiredBoard(flags), deal: flags.deal ?? 'safe', seed };
  if (flags.game > games)
    throw new InputError(`--game is from 1 to ${games}, the number of games.`);
  const { bot, record } = flags;
  async function measurePlayer(): Promise<Score> {
    if (bot !== undefined) checkIsFile(bot);
    if (record !== undefined) await writeGame(record, run, flags.game - 1, bot);
    return measure(run, games, jobs, bot);
  }
  const where = `on the ${run.deal} deal with --seed ${seed}`;

  if (bot === undefined) {
    const score = await measurePlayer();
    if (flags.json) return printJson({ ...score, seed });
    return print(describeWins(score), `${describeSpeed(score)}, ${where}`);
  }
  const score = await inFile(bot, measurePlayer);
  const ours = await measure(run, games, jobs);
  if (flags.json) return printJson({ ...score, seed, bot, ours });
  await print(
    `Your bot, ${bot}`,
    `  ${describeWins(score)}`,
    `  ${describeSpeed(score)}.`,
    "Deduce's own player",
    `  ${describeWins(ours)}`,
    `  ${describeSpeed(ours)}.`,
    `Both played the same boards, ${where}`,
  );
}

function checkIsFile(path: string): void {
  if (!existsSync(path)) throw new InputError('there is no such file');
  if (statSync(path).isDirectory()) throw new InputError('it is a folder');
}

async function writeGame(path: string, run: AutoplayRun, number: number, bot?: string) {
  const thread = new AutoplayThread(bot);
  const batch = { run, from: number, to: number + 1 };
  const { last } = await thread.play(batch).finally(() => thread.stop());
  await writeOut(path, [`${JSON.stringify({ ...last?.record, startedAt: new Date() })}\n`]);
}

type Score = Awaited<ReturnType<typeof measure>>;

async function measure(run: AutoplayRun, games: number, jobs: number, bot?: string) {
  const before = process.cpuUsage();
  const wins = await playAll(run, games, jobs, bot);
  const { user, system } = process.cpuUsage(before);
  const cpuMs = Math.max(1, Math.round((user + system) / 1000));
  return { games, wins, cpuMs, winRate: wins / games, interval: wilsonInterval(wins, games) };
}

function describeWins({ games, wins, winRate, interval }: Score): string {
  const [rate, low, high] = [winRate, ...interval].map((share) => `${(share * 100).toFixed(2)}%`);
  return `Won ${wins} of ${games} games: ${rate}, with a 95% interval of ${low} to ${high}.`;
}

function describeSpeed({ games, cpuMs }: Score): string {
  return `${Math.round((games / cpuMs) * 1000)} games a CPU-second`;
}

/** Each thread takes the next batch as it becomes free. Gives the wins. */
async function playAll(run: AutoplayRun, games: number, jobs: number, bot?: string) {
  const fullBatch = Math.ceil(CELLS_IN_A_BATCH / cellCount(run.board));
  const batchSize = clamp(Math.ceil(games / jobs), 1, fullBatch);
  const threads = range(Math.min(jobs, games)).map(() => new AutoplayThread(bot));
  const progress = await startProgress(games, 'games');
  let next = 0;
  let wins = 0;
  async function keepBusy(thread: AutoplayThread): Promise<void> {
    while (next < games) {
      const batch = { run, from: next, to: Math.min(games, next + batchSize) };
      next = batch.to;
      const played = await thread.play(batch);
      wins += played.wins;
      progress.advance(batch.to - batch.from);
    }
  }
  try {
    await Promise.all(threads.map(keepBusy));
    return wins;
  } finally {
    progress.stop();
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
