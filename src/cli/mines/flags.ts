import { Option } from 'commander';
import { InputError } from '../../core/result.ts';
import { counted } from '../../core/words.ts';
import {
  type Board,
  DEAL_KINDS,
  type DealKind,
  MINES_LEVEL_IDS,
  MINES_LEVELS,
  type MinesLevel,
  mostMinesWithOpening,
  parseBoard,
} from '../../games/mines/levels.ts';
import { choiceOption } from '../flags.ts';

export interface BoardFlags {
  level?: MinesLevel;
  size?: string;
  mines?: string;
  deal?: DealKind;
}

export function boardOptions(): Option[] {
  return [
    choiceOption('--level <level>', 'the level', MINES_LEVEL_IDS).conflicts(['size', 'mines']),
    new Option('--size <WxH>', 'a custom size, up to 255x255'),
    new Option('--mines <count>', 'the number of mines, with --size'),
    choiceOption('--deal <kind>', 'how the mines are laid', DEAL_KINDS),
  ];
}

export function requiredBoard(flags: BoardFlags): Board {
  const board = boardFrom(flags);
  if (!board) throw new InputError('Name a board with --level, or with --size and --mines.');
  return board;
}

/** The board that the flags name, if they name one. */
export function boardFrom({ level, size, mines, deal }: BoardFlags): Board | undefined {
  if (level) return MINES_LEVELS[level];
  if (size === undefined && mines === undefined) return undefined;
  if (size === undefined || mines === undefined) {
    throw new InputError('A custom board needs both --size and --mines.');
  }
  const board = parseBoard(size, mines);
  const most = mostMinesWithOpening(board);
  if (deal && deal !== 'safe' && board.mines > most) {
    const room = `room for an opening with at most ${counted(most, 'mine')}`;
    throw new InputError(`Too many mines for --deal ${deal}: a ${size} board has ${room}.`);
  }
  return board;
}
