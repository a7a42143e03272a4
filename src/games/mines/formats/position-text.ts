import * as z from 'zod/mini';
import { InputError } from '../../../core/result.ts';
import { listOf, parse, parseJson } from '../../../core/schema.ts';
import type { Line } from '../../../core/text.ts';
import { MAX_SIDE } from '../levels.ts';
import { type Position, rowProblem } from '../position.ts';

const HEADER = /^(\d+)\s*[x×*]\s*(\d+)\s*[x×*/]\s*(\d+)$/i;

/** Comes along when a position is copied from a chat or a forum. */
const CODE_FENCE = '```';

const positionJson = z.object({
  width: z.number(),
  height: z.number(),
  mines: z.optional(z.number()),
  rows: listOf(z.string()),
});

/** A position, with the line on which it began. */
export interface FoundPosition {
  line: number;
  position: Position;
}

interface Draft {
  line: number;
  header?: { width: number; height: number; mines?: number };
  rows: string[];
}

/**
 * Reads positions as JSON, a line each or one over many lines, or as text: WIDTHxHEIGHTxMINES and
 * then the rows. A given number of mines stands in for the header, or overrides it.
 */
export async function* readPositions(
  lines: AsyncIterable<Line>,
  mines?: number,
): AsyncGenerator<FoundPosition> {
  let draft: Draft | undefined;
  let json: { line: number; text: string; depth: number } | undefined;
  for await (const { number, text } of lines) {
    if (text === undefined) throw new InputError(`line ${number} is too long to be a position`);
    if (text.startsWith(CODE_FENCE)) continue;
    if (json || (text.startsWith('{') && !draft)) {
      json ??= { line: number, text: '', depth: 0 };
      json.text += text;
      json.depth += bracesOpenedBy(text);
      if (json.text.length > LONGEST_POSITION)
        throw new InputError(`line ${json.line}: the JSON never ends`);
      if (json.depth > 0) continue;
      yield fromJson(json.line, json.text, mines);
      json = undefined;
      continue;
    }
    const [, ...sizes] = HEADER.exec(text) ?? [];
    if (sizes.length > 0) {
      if (draft) yield fromDraft(draft, mines);
      const [width, height, count] = sizes.map(Number);
      draft = { line: number, header: { width, height, mines: count }, rows: [] };
    } else {
      draft ??= { line: number, rows: [] };
      atLine(number, () => addRow(draft as Draft, text));
    }
  }
  if (json) yield fromJson(json.line, json.text, mines);
  if (draft) yield fromDraft(draft, mines);
}

/** Room for the largest board as JSON, with a probability for each cell beside it. */
export const LONGEST_POSITION = 4 * 1024 * 1024;

/** Runs work, and puts the line in front of any complaint about the input. */
export function atLine<T>(line: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`line ${line}: ${error.message}`) : error;
  }
}

/** How many more braces a line of JSON opens than it closes. */
function bracesOpenedBy(json: string): number {
  const outsideStrings = json.replace(/\\./g, '').replace(/"[^"]*"/g, '');
  return outsideStrings.split('{').length - outsideStrings.split('}').length;
}

function cleanRow(text: string): string {
  // Word processors turn three dots into an ellipsis, which normalizing turns back.
  return text.normalize('NFKC').replace(/[\s,;|]/g, '');
}

function addRow({ header, rows }: Draft, text: string): void {
  const row = cleanRow(text);
  const problem = rowProblem(row, header?.width ?? rows[0]?.length ?? row.length);
  if (problem) throw new InputError(problem);
  const height = header?.height ?? MAX_SIDE;
  if (rows.push(row) > Math.min(height, MAX_SIDE))
    throw new InputError(`there are more than ${height} rows`);
}

function fromDraft({ line, header, rows }: Draft, given?: number): FoundPosition {
  const size = header ?? { width: rows[0].length, height: rows.length };
  const mines = given ?? header?.mines;
  if (mines !== undefined) return { line, position: { ...size, mines, rows } };
  const remedy = 'begin with a line such as 9x9x10, or give --mines';
  throw new InputError(`line ${line}: the number of mines is missing: ${remedy}`);
}

function fromJson(line: number, text: string, given?: number): FoundPosition {
  const { rows, ...header } = atLine(line, () => parse(positionJson, parseJson(text)));
  return fromDraft({ line, header, rows: rows.map(cleanRow) }, given);
}
