import { InvalidArgumentError, Option } from 'commander';
import { InputError } from '../core/result.ts';
import { counted, listed } from '../core/words.ts';
import {
  type Board,
  DEAL_KINDS,
  type DealKind,
  MINES_LEVEL_IDS,
  MINES_LEVELS,
  type MinesLevel,
  mostMinesWithOpening,
} from '../games/mines/levels.ts';
import { parseBoard } from '../games/mines/parse-board.ts';

/** A flag that takes one of a few words, in any case. */
export function choiceOption(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, `${help}: ${listed(choices, 'or')}`).argParser((typed) => {
    const word = typed.trim().toLowerCase();
    if (!choices.includes(word)) throw new InvalidArgumentError(`Use ${listed(choices, 'or')}.`);
    return word;
  });
}

export function wholeNumberOption(flags: string, help: string, least: number, most = 1e9): Option {
  return new Option(flags, help).argParser((typed) => {
    const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  });
}

export const seedOption = () => new Option('--seed <text>', 'the same seed gives the same deal');

export const promptOption = () =>
  new Option('--prompt', 'play a line at a time, for screen readers and pipes');

export interface RefereeFlags {
  refereed?: boolean;
  daily?: boolean;
}

export function refereeOptions(): Option[] {
  const localOnly = ['seed', 'debug', 'board', 'size'];
  return [
    new Option('--refereed', "let your leaderboard's server deal and time the game").conflicts(
      localOnly,
    ),
    new Option('--daily', "play today's deal on your leaderboard").conflicts([
      ...localOnly,
      'level',
      'deal',
    ]),
  ];
}

export const databaseOption = () =>
  new Option('--database <file|url>', 'a SQLite file, or postgres://...').env('DATABASE_URL');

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
