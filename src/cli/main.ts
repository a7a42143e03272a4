#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { quoted } from '../core/plain-text.ts';
import { InputError, messageOf } from '../core/result.ts';
import { GAME_IDS, type GameId } from '../games/registry.ts';
import { promptOption } from './flags.ts';
import { EXIT, warn } from './output.ts';

type Loader = () => Promise<{ addCommand(program: Command): void }>;

const gameCommand = (game: GameId): [string, Loader] => [
  game,
  async () => {
    const { addGameCommand } = await import('./commands/game.ts');
    return { addCommand: (program) => addGameCommand(program, game) };
  },
];

// Each of these adds several commands.
const learn = () => import('./commands/learn.ts');
const history = () => import('./commands/history.ts');
const progress = () => import('./commands/progress.ts');
const transfer = () => import('./commands/transfer.ts');
const replay = () => import('./commands/replay.ts');

/** In the order of the help. A game that has a command of its own replaces the plain one. */
const COMMANDS = new Map<string, Loader>([
  ...GAME_IDS.map(gameCommand),
  ['mines', () => import('./mines/play.ts')],

  ['room', () => import('./commands/room.ts')],
  ['web', () => import('./commands/web.ts')],
  ['learn', learn],
  ['train', learn],
  ['drills', learn],
  ['history', history],
  ['stats', history],
  ['forget', history],
  ['progress', progress],
  ['names', progress],
  ['settings', () => import('./commands/settings.ts')],
  ['export', transfer],
  ['import', transfer],
  ['replay', replay],
  ['review', replay],
  ['convert', () => import('./mines/convert.ts')],
  ['solve', () => import('./mines/solve.ts')],
  ['analyze', () => import('./mines/analyze.ts')],
  ['deal', () => import('./mines/deal.ts')],
  ['autoplay', () => import('./mines/autoplay.ts')],
  ['leaderboard', () => import('./commands/leaderboard.ts')],
  ['serve', () => import('./commands/serve.ts')],
  ['host', () => import('./commands/host.ts')],
]);

/** Loading them all would slow every start, so that is kept for the help and for mistakes. */
function commandsNeeded() {
  const [word] = process.argv.slice(2).filter((argument) => argument !== '--prompt');
  if (word === undefined) return [];
  const named = COMMANDS.get(word);
  return named ? [named] : new Set(COMMANDS.values());
}

const program = new Command('deduce')
  .description(`${manifest.description}.\nWith no command, it opens the home screen.`)
  .version(manifest.version)
  .addOption(promptOption())
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '')) })
  .helpCommand(true);

async function main(): Promise<void> {
  for (const load of commandsNeeded()) (await load()).addCommand(program);
  // Set last, so that the commands above do not inherit it.
  program.allowExcessArguments().action(openHome);
  await program.parseAsync();
}

async function openHome(flags: { prompt?: boolean }): Promise<void> {
  const [word] = program.args;
  if (word !== undefined) throw new InputError(`There is no command ${quoted(word)}. Try --help.`);
  const { play } = await import('./play.ts');
  await play({}, flags);
}

function exitCodeFor(error: unknown): number {
  // Commander has said what was wrong already, or has printed the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.badInput;
  warn(messageOf(error));
  return error instanceof InputError ? EXIT.badInput : EXIT.failure;
}

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? EXIT.success : exitCodeFor(error));
});
process.on('uncaughtException', (error) => process.exit(exitCodeFor(error)));

main().catch((error: unknown) => {
  process.exitCode = exitCodeFor(error);
});
