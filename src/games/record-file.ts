import { InputError } from '../core/result.ts';
import { parseJson } from '../core/schema.ts';
import { decodeText, LINE_END, textAtStart, withoutCodeFences } from '../core/text.ts';
import { parseRecord } from './parse-record.ts';
import type { AnyRecord } from './registry.ts';
import { summarize } from './summary.ts';

/** The largest record or replay that is read. */
export const MAX_GAME_BYTES = 16 * 1024 * 1024;

const TOO_LARGE = 'it is over the limit of 16 MB';
export const tooLarge = () => new InputError(TOO_LARGE);

export function sizeProblem({ length }: Uint8Array): string | undefined {
  if (length === 0) return 'it is empty';
  return length > MAX_GAME_BYTES ? TOO_LARGE : undefined;
}

/** Whether a file is text that holds our own records, even if its first lines are spoiled. */
export function isExport(bytes: Uint8Array): boolean {
  const start = textAtStart(bytes) ?? '';
  const records = start.startsWith('{') ? start : (start.match(/^[ \t]*\{.*/gm) ?? []).join('');
  return /"format"\s*:\s*\d/.test(records) && /"(game|attempt|id)"\s*:/.test(records);
}

/** Whether a file with no sound record was meant as an export, so that its faults as one are worth telling. */
export function isMeantAsExport(name: string, bytes: Uint8Array): boolean {
  const start = textAtStart(bytes) ?? '';
  return (
    bytes.length > 0 && (/\.jsonl$/i.test(name) || /^\{(?![\s\S]*"rows")|"format"\s*:/.test(start))
  );
}

/** The finished game in a file of our own, or the first of an export. */
export function readFirstRecord(bytes: Uint8Array): AnyRecord {
  if (bytes.length > MAX_GAME_BYTES) throw tooLarge();
  const text = withoutCodeFences(decodeText(bytes)).trim();
  const [firstLine] = text.split(LINE_END, 1);
  // A record that has been laid out for reading spans many lines.
  const record = parseRecord(parseJson(firstLine.trim().endsWith('}') ? firstLine : text));
  summarize(record);
  return record;
}
