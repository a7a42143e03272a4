import { quoted } from '../../core/plain-text.ts';
import { InputError } from '../../core/result.ts';
import { counted } from '../../core/words.ts';
import { cellCount, type Size } from './grid.ts';

export interface Board extends Size {
  readonly mines: number;
}

export const MINES_LEVELS = {
  easy: { width: 9, height: 9, mines: 10 },
  medium: { width: 16, height: 16, mines: 61 },
  hard: { width: 24, height: 24, mines: 207 },
  beginner: { width: 8, height: 8, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
  tiny: { width: 4, height: 3, mines: 3 },
  small: { width: 5, height: 4, mines: 5 },
} as const satisfies Record<string, Board>;

export type MinesLevel = keyof typeof MINES_LEVELS;
export const MINES_LEVEL_IDS = Object.keys(MINES_LEVELS) as MinesLevel[];

export const MINES_LEVEL_GROUPS: Record<string, MinesLevel[]> = {
  Standard: ['easy', 'medium', 'hard'],
  Classic: ['beginner', 'intermediate', 'expert'],
  Quick: ['tiny', 'small'],
};

export const MAX_SIDE = 255;

export const isSide = (cells: number) => Number.isInteger(cells) && cells >= 1 && cells <= MAX_SIDE;

export const DEAL_KINDS = ['safe', 'opening', 'no-guess'] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

export function isMinesLevel(id: string): id is MinesLevel {
  return Object.hasOwn(MINES_LEVELS, id);
}

/** The name of a board's level, or for a custom one WIDTHxHEIGHTxMINES. */
export function levelOf({ width, height, mines }: Board): string {
  const named = MINES_LEVEL_IDS.find((id) => {
    const level = MINES_LEVELS[id];
    return level.width === width && level.height === height && level.mines === mines;
  });
  return named ?? `${width}x${height}x${mines}`;
}

/** Why no game can be played on this board, if none can. */
export function boardProblem(board: Board): string | undefined {
  const { width, height, mines } = board;
  if (!isSide(width) || !isSide(height)) {
    return `A board is 1 to ${MAX_SIDE} cells a side, not ${width}x${height}.`;
  }
  if (!Number.isInteger(mines) || mines < 1) return 'A board needs at least 1 mine.';
  const most = cellCount(board) - 1;
  if (mines <= most) return undefined;
  return `Too many mines: a ${width}x${height} board holds at most ${counted(most, 'mine')}.`;
}

/** The most mines that leave room for an opening wherever the first click falls. */
export function mostMinesWithOpening(size: Size): number {
  return cellCount(size) - Math.min(3, size.width) * Math.min(3, size.height);
}

/** The least 3BV of a ranked board: the world rankings' floors, and like ones for our levels. */
export const BBBV_FLOORS: Record<string, number> = {
  easy: 2,
  medium: 60,
  hard: 200,
  beginner: 2,
  intermediate: 30,
  expert: 100,
};

/** Reads a custom board as a person types it, or throws an InputError that says what is wrong. */
export function parseBoard(size: string, mines: string): Board {
  const [, width, height] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(size) ?? [];
  if (!width) throw new InputError(`A size is WIDTHxHEIGHT, such as 20x12, not ${quoted(size)}.`);
  if (!/^\s*\d+\s*$/.test(mines)) {
    throw new InputError(`The number of mines is a whole number, not ${quoted(mines)}.`);
  }
  const board = { width: Number(width), height: Number(height), mines: Number(mines) };
  const problem = boardProblem(board);
  if (problem) throw new InputError(problem);
  return board;
}
