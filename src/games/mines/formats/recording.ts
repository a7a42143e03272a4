import { range } from '../../../core/numbers.ts';
import { InputError } from '../../../core/result.ts';
import { allDifferent } from '../../../core/schema.ts';
import { type Cell, cellAt, cellCount, type Size } from '../grid.ts';
import { Mines } from '../layout.ts';
import type { ByteReader } from './bytes.ts';

/**
 * What a mouse did, in RAWVF's words. After `l`, `r` or `m` for the button, `c` is a press, `r` a
 * release, and nothing is whichever fits. `mv` is a move, `sc` a left press with Shift, `cc` a press
 * of the second button, `pf` a flag set before the start, and `mt` switches question marks.
 */
export type EventKind = (typeof NUMBERED_KINDS)[number] | 'sc' | 'mt';

/** As EVF and RMV number them, from 1. */
export const NUMBERED_KINDS = [
  'mv',
  'lc',
  'lr',
  'rc',
  'rr',
  'mc',
  'mr',
  'pf',
  'cc',
  'l',
  'r',
  'm',
] as const;

export interface MouseEvent {
  /** From any starting point. */
  atMs: number;
  kind: EventKind;
  x: number;
  y: number;
}

/** Another program's game, as every reader gives it. */
export interface Recording {
  layout: Mines;
  /** The side of a cell, in the pixels that the events count, if not the classic one. */
  squareSize?: number;
  questionMarks: boolean;
  leftChord?: boolean;
  events: MouseEvent[];
  /** Whether the file gives reason to expect a win or a loss, so that lacking one it is cut short. */
  mustEnd?: boolean;
  /** The cell to open first, on a board that has not been played. */
  start?: Cell;
  player?: string;
  startedAt?: Date;
}

export const CLASSIC_SQUARE = 16;

/** Over half an hour of a mouse that reports a thousand times a second. */
const MOST_EVENTS = 2_000_000;

export function checkEventCount(count: number): void {
  if (count > MOST_EVENTS) throw new InputError(`it has over ${MOST_EVENTS} events`);
}

export function layoutOf(size: Size, mines: (Cell | undefined)[]): Mines {
  if (cellCount(size) === 0) throw new InputError('its board has no cells');
  if (!mines.every((mine) => mine !== undefined)) throw new InputError('a mine is off its board');
  if (!allDifferent(mines)) throw new InputError('two mines share a cell');
  return Mines.at(size, mines);
}

export function layoutWhere(size: Size, isMine: (cell: Cell) => boolean): Mines {
  return layoutOf(size, range(cellCount(size)).filter(isMine));
}

/** A width, a height, a count, and then each mine's column and row, counted from `first`. */
export function readBoardBlock(reader: ByteReader, first: 0 | 1): Mines {
  const size = { width: reader.u8(), height: reader.u8() };
  const mines = Array.from({ length: reader.u16() }, () =>
    cellAt(size, reader.u8() - first, reader.u8() - first),
  );
  return layoutOf(size, mines);
}

export const otherRules = () => new InputError('it was played in a mode that changes the rules');

/** Refuses cheating and the modes that open or flag by themselves, as EVF and RMV number them. */
export function checkMode(mode: number): void {
  if (mode === 2 || mode >= 11) throw otherRules();
}
