import * as z from 'zod/mini';
import { InputError } from '../../../core/result.ts';
import { rewording } from '../../../core/rewording.ts';
import { listOf, parse, parseJson } from '../../../core/schema.ts';
import { isCodeFence, type Line, withoutColours } from '../../../core/text.ts';
import { MAX_SIDE } from '../levels.ts';
import { type Position, rowProblem, rowsOf } from '../position.ts';
import { readPositionLink } from '../position-link.ts';
import { minesRules } from '../rules.ts';
import { type Header, isBoardLink, type LaidBoard, laidBoard, readHeader } from './board-text.ts';
import { readPrinted } from './printed-board.ts';
import { cellsOf, inOwnSigns, isRow } from './typed-cells.ts';

/** A row of the prompt's board begins with a bracket too. */
const JSON_START = /^(\{|\[\s*($|[{\]]))/;

const SPOILER = /\|\|[^|]+\|\|/g;

const positionJson = z.object({
  width: z.number(),
  height: z.number(),
  mines: z.optional(z.number()),
  start: z.optional(z.int()),
  rows: listOf(z.string()),
});

/** A position, with the line on which it began. */
export interface FoundPosition {
  line: number;
  position: Position;
}

interface TextLine {
  number: number;
  text: string;
}

/** The text of one position, which can only be judged whole. */
interface Draft {
  line: number;
  header?: Header;
  lines: TextLine[];
  length: number;
}

/** Room for the largest board as JSON, with a probability for each cell beside it. */
export const LONGEST_POSITION = 4 * 1024 * 1024;

/** More lines than the largest board takes in bands, with a proof beneath it. */
const MOST_LINES = 20_000;

/**
 * Reads positions as JSON, as links, or as text: WIDTHxHEIGHTxMINES and then the rows, or a board
 * that Deduce printed. A given number of mines stands in for the header, or overrides it.
 */
export async function* readPositions(
  lines: AsyncIterable<Line>,
  mines?: number,
): AsyncGenerator<FoundPosition> {
  let draft: Draft | undefined;
  let json: { line: number; text: string; depth: number } | undefined;
  for await (const { number, text: raw } of lines) {
    if (raw === undefined) throw new InputError(`line ${number} is too long to be a position`);
    const text = withoutColours(raw).trim();
    if (isCodeFence(text)) continue;
    const mayBeHeader = !json && !(draft && isNextRow(draft, text));
    const header = mayBeHeader ? atLine(number, () => readHeader(text)) : undefined;
    const linked = json || header ? undefined : atLine(number, () => linkedPosition(text));
    const isJson = json !== undefined || JSON_START.test(text);
    if (draft && (header || linked || isJson)) {
      if (!isTitle(draft)) yield fromDraft(draft, mines);
      draft = undefined;
    }
    if (isJson) {
      json ??= { line: number, text: '', depth: 0 };
      json.text += text;
      json.depth += bracketsOpenedBy(text);
      if (json.text.length > LONGEST_POSITION)
        throw new InputError(`line ${json.line}: the JSON never ends, or is over 4 MB`);
      if (json.depth > 0) continue;
      yield* fromJson(json.line, json.text, mines);
      json = undefined;
    } else if (linked) {
      yield withMines(number, linked, mines ?? linked.mines);
    } else {
      draft ??= { line: number, header, lines: [], length: 0 };
      if (!header) addLine(draft, { number, text });
    }
  }
  if (json) yield* fromJson(json.line, json.text, mines);
  if (draft) yield fromDraft(draft, mines);
}

/** Runs work, and puts the line in front of any complaint about the input. */
export function atLine<T>(line: number, work: () => T): T {
  return atPlace(`line ${line}`, work);
}

function atPlace<T>(place: string, work: () => T): T {
  return rewording((complaint) => `${place}: ${complaint}`, work);
}

/** How many more braces and brackets a line of JSON opens than it closes. */
function bracketsOpenedBy(json: string): number {
  const outsideStrings = json.replace(/\\./g, '').replace(/"[^"]*"/g, '');
  return outsideStrings.split(/[{[]/).length - outsideStrings.split(/[}\]]/).length;
}

function linkedPosition(text: string): Position | undefined {
  if (!isBoardLink(text)) return readPositionLink(text);
  throw new InputError(
    'the link is of a board with nothing open: play it with "deduce mines --board"',
  );
}

/** Whether a line is the next row, as `1x2x1` or `1*2*1` may be. */
function isNextRow({ header, lines }: Draft, text: string): boolean {
  const above = lines.at(-1)?.text ?? '';
  const width = header?.width ?? (isRow(above) ? cellsOf(above).length : 0);
  return (
    lines.length < (header?.height ?? MAX_SIDE) && isRow(text) && cellsOf(text).length === width
  );
}

function addLine(draft: Draft, line: TextLine): void {
  draft.length += line.text.length;
  if (cellsOf(line.text) !== '') draft.lines.push(line);
  if (draft.length > LONGEST_POSITION || draft.lines.length > MOST_LINES)
    throw new InputError(`line ${draft.line}: it goes on too long to be a position`);
}

const textsOf = (lines: TextLine[]) => lines.map(({ text }) => text);

function isTitle({ header, lines }: Draft): boolean {
  return !header && !textsOf(lines).some(isRow) && !readPrinted(textsOf(lines));
}

function fromDraft(draft: Draft, given?: number): FoundPosition {
  const { line, header } = draft;
  const { start } = header ?? {};
  const { rows, mines: shown } =
    start === undefined
      ? (readPrinted(textsOf(draft.lines)) ?? typedBoard(draft))
      : atLine(line, () => afterFirstCell(laidBoard(textsOf(rowLinesOf(draft)), start)));
  const { width = rows[0].length, height = rows.length, mines = shown } = header ?? {};
  const flagged = rows.map((row) => row.replaceAll('X', 'F'));
  return withMines(line, { width, height, rows: flagged }, given ?? mines);
}

/** A draft's lines but for a title above the rows, and a note below. */
function rowLinesOf({ header, lines }: Draft): TextLine[] {
  const height = Math.min(header?.height ?? MAX_SIDE, MAX_SIDE);
  const width = cellsOf(lines.find(({ text }) => isRow(text))?.text ?? '').length;
  // With no height to go by, a row with a slip in it must not pass for a title or a note.
  const isMeantAsRow = ({ text }: TextLine) => isRow(text) || isNearlyRow(text, width);
  const first = lines.findIndex(isMeantAsRow);
  const meant =
    header || first < 0 ? lines : lines.slice(first, lines.findLastIndex(isMeantAsRow) + 1);
  const next = meant.at(height);
  if (next && (!header || header.height > MAX_SIDE || isRow(next.text)))
    throw new InputError(`line ${next.number}: there are more than ${height} rows`);
  return meant.slice(0, height);
}

function isNearlyRow(text: string, width: number): boolean {
  const cells = [...cellsOf(text)];
  return Math.abs(cells.length - width) <= 1 && cells.filter(isRow).length > cells.length / 2;
}

function typedBoard(draft: Draft): { rows: string[]; mines?: number } {
  const lines = rowLinesOf(draft);
  const typed = textsOf(lines);
  // In a chat's board a spoiler is a covered cell, and what the spoilers hide gives the count.
  const hasSpoilers = typed.some((text) =>
    text.match(SPOILER)?.some((cell) => /[^ -~]|:/.test(cell)),
  );
  const seen = hasSpoilers ? typed.map((text) => text.replace(SPOILER, '.')) : typed;
  const rows = atLine(draft.line, () => inOwnSigns(seen));
  for (const [index, row] of rows.entries()) {
    const problem = rowProblem(row, draft.header?.width ?? rows[0].length);
    if (problem) throw new InputError(`line ${lines[index].number}: ${problem}`);
  }
  if (rows.length === 0 && !draft.header) throw new InputError('it holds no position');
  return { rows, mines: hasSpoilers ? cellsOf(typed.join('')).split('*').length - 1 : undefined };
}

/** A dealt board, as its player sees it once its first cell is open. */
function afterFirstCell({ layout, start = 0 }: LaidBoard): Position {
  const deal = { kind: 'safe', mines: layout.minePositions() } as const;
  const board = { width: layout.width, height: layout.height, mines: deal.mines.length };
  const state = minesRules.start({ ...board, deal: deal.kind }, deal);
  minesRules.play(state, { type: 'open', cell: start }, 0);
  return { ...board, rows: rowsOf(minesRules.view(state, false).tiles, board.width) };
}

function withMines(line: number, board: Omit<Position, 'mines'>, mines?: number): FoundPosition {
  if (mines !== undefined) return { line, position: { ...board, mines } };
  const remedy = 'begin with a line such as 9x9x10, or give --mines';
  throw new InputError(`line ${line}: the number of mines is missing: ${remedy}`);
}

function* fromJson(line: number, text: string, given?: number): Generator<FoundPosition> {
  const data = atLine(line, () => parseJson(text));
  const read = (item: unknown) => {
    // A drill holds its position beside its answers.
    const { start, rows, ...sizes } = parse(positionJson, Object(item).position ?? item);
    const isDeal = start !== undefined && sizes.mines === undefined && rows.join('').includes('*');
    return isDeal ? afterFirstCell(laidBoard(rows, start)) : { ...sizes, rows: inOwnSigns(rows) };
  };
  for (const [index, item] of (Array.isArray(data) ? data : [data]).entries()) {
    const place = Array.isArray(data) ? `line ${line}, item ${index + 1}` : `line ${line}`;
    const { mines, ...board } = atPlace(place, () => read(item));
    yield withMines(line, board, given ?? mines);
  }
}
