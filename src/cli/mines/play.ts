import { type Command, Option } from 'commander';
import type { GameRequest } from '../../session/game-session.ts';
import { dailyRequest, requestBoard } from '../../session/requests.ts';
import { inFile } from '../files.ts';
import {
  type BoardFlags,
  boardFrom,
  boardOptions,
  promptOption,
  type RefereeFlags,
  refereeOptions,
  seedOption,
} from '../flags.ts';
import { play } from '../play.ts';

interface Flags extends BoardFlags, RefereeFlags {
  board?: string;
  seed?: string;
  prompt?: boolean;
  debug?: boolean;
}

export function addCommand(program: Command): void {
  const command = program.command('mines').description('play Minesweeper');
  for (const option of [...boardOptions(), ...refereeOptions()]) command.addOption(option);
  command
    .addOption(seedOption())
    .addOption(promptOption())
    .addOption(
      new Option('--board <file>', 'play the board of an MBF file or a replay').conflicts([
        'level',
        'size',
        'mines',
        'deal',
        'seed',
      ]),
    )
    .option('--debug', 'show where the mines are')
    .action(async (flags: Flags) => {
      const { deal, seed, debug, refereed } = flags;
      const request = await requestFrom(flags);
      return play(
        { game: 'mines', request, deal, seed, debug, refereed },
        command.optsWithGlobals(),
      );
    });
}

async function requestFrom(flags: Flags): Promise<GameRequest | undefined> {
  if (flags.daily) return dailyRequest('mines');
  if (flags.board !== undefined) {
    const { readGame } = await import('../find-game.ts');
    const game = await readGame(flags.board);
    return inFile(flags.board, async () => requestBoard(game));
  }
  const board = boardFrom(flags);
  return board && { game: 'mines', board };
}
