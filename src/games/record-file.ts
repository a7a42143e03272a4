import { InputError } from '../core/result.ts';
import { parseJson } from '../core/schema.ts';
import { decodeText, LINE_END } from '../core/text.ts';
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

/** The finished game in a file of our own, or the first of an export. */
export function readFirstRecord(bytes: Uint8Array): AnyRecord {
  if (bytes.length > MAX_GAME_BYTES) throw tooLarge();
  const text = decodeText(bytes).trim();
  const [firstLine] = text.split(LINE_END, 1);
  // A record that has been laid out for reading spans many lines.
  const record = parseRecord(parseJson(firstLine.trim().endsWith('}') ? firstLine : text));
  summarize(record);
  return record;
}
