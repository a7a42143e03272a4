import { existsSync, realpathSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import type { Interval } from '../../core/numbers.ts';
import { InputError } from '../../core/result.ts';
import { randomId } from '../../core/system.ts';
import { counted } from '../../core/words.ts';
import type { AutoplayRun } from '../../games/mines/autoplay/play.ts';
import { inFile, writeOut } from '../files.ts';
import { seedOption, wholeNumberOption } from '../flags.ts';
import { print, printJson } from '../output.ts';
import { differenceOf, type Figures, measure, type Trial } from './autoplay-measure.ts';
import { AutoplayThread } from './autoplay-thread.ts';
import type { Player } from './autoplay-worker.ts';
import { type BoardFlags, boardOptions, requiredBoard } from './flags.ts';

interface Flags extends BoardFlags {
  games: number;
  jobs?: number;
  seed?: string;
  record?: string;
  game: number;
  bot?: string;
  against?: string;
  estimate?: boolean;
  json?: boolean;
}

const UNCORRECTED = 'uncorrected';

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
    .addOption(wholeNumberOption('--game <number>', 'which game --record writes', 1).default(1))
    .option('--bot <file>', 'measure your own bot beside ours, on the same boards')
    .option('--against <player>', `compare with this bot file, or with "${UNCORRECTED}"`)
    .option('--estimate', 'measure without dying, which needs far fewer games')
    .option('--json', 'print the result as JSON')
    .action(runAutoplay);
}

async function runAutoplay(flags: Flags): Promise<void> {
  const { bot, against, record } = flags;
  const trial = trialOf(flags);
  const { seed, deal } = trial.run;
  const player: Player = { bot };
  const rival: Player = against === UNCORRECTED ? { isUncorrected: true } : { bot: against };
  if (rival.bot !== undefined && !existsSync(rival.bot))
    throw new InputError(
      `${rival.bot}: there is no such file. --against takes a bot or "${UNCORRECTED}".`,
    );
  for (const each of [player, rival])
    await withBotNamed(each, async () => checkBotFile(each, record));
  if (record !== undefined)
    await withBotNamed(player, () => writeGame(record, trial.run, flags.game - 1, player));

  const first = await withBotNamed(player, () => measure(trial, player));
  const where = `on the ${deal} deal with --seed ${seed}`;
  if (bot === undefined && against === undefined) {
    if (flags.json) return printJson({ ...first.figures, seed });
    return print(describeWins(first.figures), `${describeSpeed(first.figures)}, ${where}`);
  }

  const second = await withBotNamed(rival, () => measure(trial, rival));
  const difference = differenceOf(first, second);
  if (flags.json) {
    const { figures } = second;
    const other =
      against === undefined ? { ours: figures } : { against: { player: against, ...figures } };
    return printJson({ ...first.figures, seed, bot, ...other, difference });
  }
  await print(
    ...describePlayer(player, first.figures),
    ...describePlayer(rival, second.figures),
    describeDifference(difference),
    `Both played the same boards, ${where}`,
  );
}

function trialOf(flags: Flags): Trial {
  const { games, jobs = availableParallelism(), seed = randomId().slice(0, 8) } = flags;
  const { deal = 'safe', estimate: isEstimate = false } = flags;
  const run = { board: requiredBoard(flags), deal, seed };
  if (flags.game > games)
    throw new InputError(`--game is from 1 to ${games}, the number of games.`);
  if (isEstimate && deal === 'no-guess')
    throw new InputError('--estimate needs mines laid at random. Use --deal safe or opening.');
  return { run, games, jobs, isEstimate };
}

/** Runs a task, and puts the bot's file in any complaint. */
function withBotNamed<T>({ bot }: Player, task: () => Promise<T>): Promise<T> {
  return bot === undefined ? task() : inFile(bot, task);
}

function checkBotFile({ bot }: Player, record?: string): void {
  if (bot === undefined) return;
  if (!existsSync(bot)) throw new InputError('there is no such file');
  if (statSync(bot).isDirectory()) throw new InputError('it is a folder');
  if (record !== undefined && existsSync(record) && realpathSync(record) === realpathSync(bot))
    throw new InputError('--record would write over this bot. Name another file');
}

async function writeGame(path: string, run: AutoplayRun, number: number, player: Player) {
  const thread = new AutoplayThread(player);
  const batch = { run, from: number, to: number + 1 };
  const { last } = await thread.play(batch).finally(() => thread.stop());
  await writeOut(path, [`${JSON.stringify({ ...last?.record, startedAt: new Date() })}\n`]);
}

function describePlayer({ bot, isUncorrected }: Player, figures: Figures): string[] {
  const ours = `Deduce's own player${isUncorrected ? ', without its learned correction' : ''}`;
  const name = bot === undefined ? ours : `Your bot, ${bot}`;
  return [name, `  ${describeWins(figures)}`, `  ${describeSpeed(figures)}.`];
}

const hundredths = (share: number) => (share * 100).toFixed(2);

function describeWins({ games, wins, winRate, interval }: Figures): string {
  const [rate, low, high] = [winRate, ...interval].map((share) => `${hundredths(share)}%`);
  const basis = wins === undefined ? 'Estimated from' : `Won ${wins} of`;
  return `${basis} ${counted(games, 'game')}: ${rate}, with a 95% interval of ${low} to ${high}.`;
}

function describeSpeed({ games, cpuMs }: Figures): string {
  return `${Math.round((games / cpuMs) * 1000)} games a CPU-second`;
}

function describeDifference({ winRate, interval }: { winRate: number; interval: Interval }) {
  const signed = (share: number) => (share > 0 ? '+' : '') + hundredths(share);
  const [mean, low, high] = [winRate, ...interval].map(signed);
  const verdict = interval[0] <= 0 && interval[1] >= 0 ? ' That could be luck.' : '';
  return `The first leads the second by ${mean} points, with a 95% interval of ${low} to ${high}.${verdict}`;
}
