import { InputError } from '../core/result.ts';
import { parseJson } from '../core/schema.ts';
import { decodeText, LINE_END, startOf } from '../core/text.ts';
import { parseRecord } from '../games/parse-record.ts';
import { type AnyRecord, definitionOf, GAME_IDS } from '../games/registry.ts';
import { summarize } from '../games/summary.ts';

/** The largest record or replay that is read. */
export const MAX_GAME_BYTES = 16 * 1024 * 1024;

export const tooLarge = () => new InputError('it is over the limit of 16 MB');

/** A file's bytes, as far as just past the limit. The rest is left unread. */
export async function readStart(chunks: AsyncIterator<Uint8Array>): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let length = 0;
  while (length <= MAX_GAME_BYTES) {
    const { done, value } = await chunks.next();
    if (done) break;
    parts.push(value);
    length += value.length;
  }
  return new Uint8Array(await new Blob(parts as Uint8Array<ArrayBuffer>[]).arrayBuffer());
}

/** Whether a file holds our own records, even if its first lines are spoiled. */
export function isExport(name: string, bytes: Uint8Array): boolean {
  return (
    /^[^\S\r\n]*\{ ?"|"format"\s*:/m.test(startOf(bytes)) ||
    (bytes.length > 0 && /\.jsonl$/i.test(name))
  );
}

/** The finished game in a file: another program's, or the first of an export. */
export async function readGameFile(name: string, bytes: Uint8Array): Promise<AnyRecord> {
  if (!isExport(name, bytes)) return (await readForeignFile(name, bytes)).record;
  checkSize(bytes);
  const text = decodeText(bytes).trim();
  const [firstLine] = text.split(LINE_END, 1);
  // A record that has been laid out for reading spans many lines.
  const record = parseRecord(parseJson(firstLine.trim().endsWith('}') ? firstLine : text));
  summarize(record);
  return record;
}

/** Another program's file, and the formats of the game that could read it. */
export async function readForeignFile(name: string, bytes: Uint8Array) {
  checkSize(bytes);
  let problem: unknown;
  for (const game of GAME_IDS) {
    const formats = await definitionOf(game).loadFileFormats?.();
    try {
      if (formats) return { formats, record: formats.read(name, bytes) as AnyRecord };
    } catch (error) {
      problem ??= error;
    }
  }
  throw problem;
}

function checkSize({ length }: Uint8Array): void {
  if (length > MAX_GAME_BYTES) throw tooLarge();
  if (length === 0) throw new InputError('it is empty');
}
