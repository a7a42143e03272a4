import * as z from 'zod/mini';
import { quoted } from '../../../core/plain-text.ts';
import { InputError } from '../../../core/result.ts';
import { listOf, parse, parseJson, readJson, wholeNumber } from '../../../core/schema.ts';
import { isCodeFence, LINE_END, withoutColours } from '../../../core/text.ts';
import { type Cell, cellAt, cellCount, isOnBoard, type Size } from '../grid.ts';
import type { Mines } from '../layout.ts';
import { type Board, isSide, MAX_SIDE } from '../levels.ts';
import { rowsOf } from '../position.ts';
import { readPrinted } from './printed-board.ts';
import { layoutWhere } from './recording.ts';
import { cellsOf } from './typed-cells.ts';

/** Where the mines are, and the cell to open first if one is marked. */
export interface LaidBoard {
  layout: Mines;
  start?: Cell;
}

export interface Header extends Board {
  start?: Cell;
}

/** After the sizes, `deal` says how the board was dealt and from where. */
const HEADER =
  /^(\d+)\s*[x×*]\s*(\d+)\s*[x×*/]\s*(\d+)(?:,\s*[a-z-]+\s+from\s+column\s+(\d+),\s*row\s+(\d+))?$/i;

const LINK_SIZE = /[?&]b=(\d+)/;
const LINK_MINES = /[?&;]m=(\w*)/;
const LINK_LEVELS: Record<string, Size> = {
  1: { width: 9, height: 9 },
  2: { width: 16, height: 16 },
  3: { width: 30, height: 16 },
};
const CELLS_A_CHARACTER = 5;

const MOST_TITLE_LINES = 4;
const isGridRow = (line: string) => /^[*.0-8]+$/.test(cellsOf(line));

/** Room for the largest board, with a chat's longest name for every cell. */
const LONGEST_BOARD = 2 * 1024 * 1024;

const boardJson = z.object({ rows: listOf(z.string()), start: z.optional(wholeNumber(0)) });

export function readHeader(line: string): Header | undefined {
  // A spreadsheet pads a short line with empty cells.
  const [, ...fields] = HEADER.exec(line.slice(0, 400).replace(/^"|"?[,;\s]*$/g, '')) ?? [];
  if (fields.length === 0) return undefined;
  const [width, height, mines, column, row] = fields.map(Number);
  if (Number.isNaN(column)) return { width, height, mines };
  const start = cellAt({ width, height }, column - 1, row - 1);
  if (start === undefined) throw new InputError('its first cell is off the board');
  return { width, height, mines, start };
}

export const isBoardLink = (text: string) => LINK_SIZE.test(text) && LINK_MINES.test(text);

/** Whether a text begins as a board does, so that its faults as one are worth telling. */
export function isBoardText(start: string): boolean {
  const lines = linesOf(start);
  const hasGrid = lines.slice(0, MOST_TITLE_LINES + 1).some(isGridRow);
  const isGrid = hasGrid || readPrinted(lines) !== undefined;
  return isBoardLink(start) || /^[{[][\s\S]*"rows"/.test(start) || isGrid;
}

/** A link, a grid, a chat's spoilers, or what `deal` or the prompt printed. Of several deals, it is the first. */
export function readBoardText(text: string): LaidBoard {
  if (text.length > LONGEST_BOARD) throw new InputError('it is too long to be a board');
  if (isBoardLink(text)) return { layout: readLink(text) };
  const lines = linesOf(text);
  if (/^(\{|\[\s*(\{|$))/.test(lines[0] ?? '')) {
    const data = readJson(lines[0]) ?? parseJson(lines.join(''));
    const { rows, start } = parse(boardJson, Array.isArray(data) ? data[0] : data);
    return laidBoard(rows, start);
  }
  const printed = readPrinted(lines);
  if (!printed) return readGrid(lines);
  return laidBoard(printed.rows.map((row) => row.replaceAll('X', '*').replaceAll('F', '.')));
}

export function writeBoardText(layout: Mines, start: Cell): string {
  const cells = Array.from(layout, (isMine) => (isMine ? '*' : '.')).join('');
  return JSON.stringify({ start, rows: rowsOf(cells, layout.width) });
}

function linesOf(text: string): string[] {
  const lines = withoutColours(text)
    .split(LINE_END)
    .map((line) => line.trim());
  return lines.filter((line) => cellsOf(line) !== '' && !isCodeFence(line));
}

/** The rows may have a title above them and a note below. */
function readGrid(lines: string[]): LaidBoard {
  const first = lines.findIndex(isGridRow);
  if (first < 0) throw new InputError('it has no rows of * and .');
  const header = readHeader(lines[first - 1] ?? '');
  const next = lines.findIndex((line, at) => at > first && !isGridRow(line) && readHeader(line));
  const own = next < 0 ? lines : lines.slice(0, next);
  const width = cellsOf(own[first]).length;
  // A row with a slip in it must not pass for a title or a note.
  const isMeantAsRow = (line: string) =>
    isGridRow(line) || (cellsOf(line).length === width && /[*.].*[*.]/.test(line));
  const rows = own.slice(own.findIndex(isMeantAsRow), own.findLastIndex(isMeantAsRow) + 1);
  const board = laidBoard(rows, header?.start);
  const { layout } = board;
  const found = `${layout.width}x${layout.height}x${layout.minePositions().length}`;
  const stated = header ? `${header.width}x${header.height}x${header.mines}` : found;
  if (found !== stated)
    throw new InputError(`its rows make ${found}, but its heading says ${stated}`);
  return board;
}

/** From rows in which `*` is a mine, and a dot or a digit is not. */
export function laidBoard(typed: string[], start?: Cell): LaidBoard {
  const rows = typed.map(cellsOf);
  const size = checkedSize({ width: rows[0]?.length ?? 0, height: rows.length });
  for (const [index, row] of rows.entries()) {
    const [stray] = /[^*.0-8]/u.exec(row) ?? [];
    if (stray)
      throw new InputError(`row ${index + 1}: ${quoted(stray)} is not * for a mine, . or a digit`);
    if (row.length !== size.width)
      throw new InputError(`row ${index + 1} has ${row.length} cells, not ${size.width}`);
  }
  const cells = rows.join('');
  if (!cells.includes('*')) throw new InputError('it shows no mines: mark each with *');
  if (start !== undefined && (!isOnBoard(size, start) || cells[start] === '*'))
    throw new InputError('its first cell is a mine, or is off the board');
  return { layout: layoutWhere(size, (cell) => cells[cell] === '*'), start };
}

function checkedSize({ width, height }: Size): Size {
  if (isSide(width) && isSide(height)) return { width, height };
  throw new InputError(`a board is 1 to ${MAX_SIDE} cells a side, not ${width}x${height}`);
}

/** As ZiNi calculators share a board: its size, and its cells as the bits of digits in base 32. */
function readLink(text: string): Mines {
  const [, sides = ''] = LINK_SIZE.exec(text) ?? [];
  const [, digits = ''] = LINK_MINES.exec(text) ?? [];
  const half = sides.length / 2;
  if (!LINK_LEVELS[sides] && !Number.isInteger(half))
    throw new InputError("the link's size is unknown");
  const size = checkedSize(
    LINK_LEVELS[sides] ?? {
      width: Number(sides.slice(0, half)),
      height: Number(sides.slice(half)),
    },
  );
  if (digits.length !== Math.ceil(cellCount(size) / CELLS_A_CHARACTER) || /[^0-9a-v]/i.test(digits))
    throw new InputError("the link's mines do not fit its size: it may be cut short");
  const bits = [...digits]
    .map((digit) => Number.parseInt(digit, 32).toString(2).padStart(CELLS_A_CHARACTER, '0'))
    .join('');
  return layoutWhere(size, (cell) => bits[cell] === '1');
}
