import type { GameRecord } from '../../core/record.ts';
import type { Cell } from './grid.ts';
import type { Mines } from './layout.ts';
import type { Board, DealKind } from './levels.ts';

export interface MinesOptions extends Board {
  /** The kind of deal asked for. The deal itself says what was made. */
  readonly deal: DealKind;
  /** The marked cell that must be opened first, on a board that was laid beforehand. */
  readonly start?: Cell;
  /** The mouse style that the game began with. Faces read these two; the rules do not. */
  readonly leftChord?: boolean;
  readonly questionMarks?: boolean;
  /** The rules flag each mine that one number proves. It makes the game assisted. */
  readonly autoFlags?: boolean;
}

export interface MinesDeal {
  readonly kind: DealKind;
  readonly mines: Cell[];
}

export const CELL_MOVES = ['open', 'chord', 'flag', 'question', 'unflag'] as const;

/** `unflag` clears a question mark too. */
export interface CellMove {
  type: (typeof CELL_MOVES)[number];
  cell: Cell;
}

export type MinesMove = CellMove | { type: 'hint'; cell: Cell } | { type: 'odds' };

export const MINES_MOVES = [...CELL_MOVES, 'hint', 'odds'] as const;

/** A hint and a look at the odds change nothing. They are logged, and make the game assisted. */
export function isHelp({ type }: { type: string }): boolean {
  return type === 'hint' || type === 'odds';
}

/** What a cell shows, other than the digit of an open one. The last three wait for the end. */
export const TILE = {
  covered: '.',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: 'X',
  wrongFlag: '!',
} as const;

/** The tile that each kind of marking leaves. */
export const MARK_TILES = { flag: TILE.flag, question: TILE.question, unflag: TILE.covered };

export type Mark = keyof typeof MARK_TILES;

export function isOpen(tile: string): boolean {
  return tile >= '0' && tile <= '8';
}

export interface MinesView extends Board {
  /** One character a cell, in reading order: a digit, or one of TILE. */
  readonly tiles: string;
  readonly flagsLeft: number;
  readonly started: boolean;
  /** The kind of deal: as made once the mines are laid, and as asked for until then. */
  readonly deal: DealKind;
  /** In a room, the marked cell that must be opened first. */
  readonly start?: Cell;
}

export interface MinesState {
  readonly options: MinesOptions;
  readonly dealt?: { kind: DealKind; layout: Mines; numbers: Uint8Array };
  /** The character codes of the view's tiles. */
  readonly tiles: Uint8Array;
  opened: number;
  flags: number;
  exploded: boolean;
}

export type MinesRefusal =
  | 'off-board'
  | 'already-open'
  | 'flagged'
  | 'unchanged'
  | 'not-open'
  | 'flags-differ'
  | 'nothing-to-chord'
  | 'not-the-start';

export interface MinesTypes {
  id: 'mines';
  options: MinesOptions;
  deal: MinesDeal;
  state: MinesState;
  move: MinesMove;
  view: MinesView;
  refusal: MinesRefusal;
}

export type MinesRecord = GameRecord<MinesTypes>;

/** Whether a record is of Minesweeper, with its mines laid. */
export function hasBoard(record: GameRecord): record is MinesRecord & { deal: MinesDeal } {
  return record.game === 'mines' && record.deal !== undefined;
}
