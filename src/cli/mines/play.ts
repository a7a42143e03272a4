import { type Command, Option } from 'commander';
import { levelOf } from '../../games/mines/levels.ts';
import { requestBoard } from '../../games/mines/requests.ts';
import type { AnyRequest } from '../../games/registry.ts';
import { addGameCommand } from '../commands/game.ts';
import { inFile, isLink } from '../files.ts';
import { type BoardFlags, boardFrom, boardOptions } from './flags.ts';

interface Flags extends BoardFlags {
  board?: string;
}

export function addCommand(program: Command): void {
  const board = new Option(
    '--board <file>',
    'play the board of a file or a replay, or a board link',
  );
  board.conflicts(['level', 'size', 'mines', 'deal', 'seed']);
  addGameCommand(program, 'mines', boardOptions(), requestFrom)
    .addOption(board)
    .option('--debug', 'show where the mines are');
}

async function requestFrom(flags: Flags): Promise<AnyRequest | undefined> {
  if (flags.board !== undefined) {
    const { board } = flags;
    const { readGame } = await import('../find-game.ts');
    const { readGameFile } = await import('../../history/game-files.ts');
    const game = isLink(board)
      ? await inFile('The link', () => readGameFile('', Buffer.from(board)))
      : await readGame(board);
    return inFile(board, async () => requestBoard(game));
  }
  const board = boardFrom(flags);
  return board && { game: 'mines', level: levelOf(board) };
}
