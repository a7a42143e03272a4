import type { FileFormats } from '../core/game-definition.ts';
import { type NamedBytes, NotAGameError } from '../core/game-files.ts';
import { InputError } from '../core/result.ts';
import { parseRecord } from '../games/parse-record.ts';
import {
  isExport,
  isMeantAsExport,
  MAX_GAME_BYTES,
  readFirstRecord,
  sizeProblem,
  tooLarge,
} from '../games/record-file.ts';
import { type AnyRecord, definitionOf, GAME_IDS } from '../games/registry.ts';
import { type FinishedGame, summarize, whyUnfinished } from '../games/summary.ts';

/** Enough of a file to tell what it claims to be. */
const CLAIM_BYTES = 4096;

/** A fault of a zip as a whole, which may come to light while one of its files is read. */
export class ZipError extends InputError {}

export function isZip([first, second, third, fourth]: Uint8Array): boolean {
  return String.fromCharCode(first, second) === 'PK' && third === 3 && fourth === 4;
}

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
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** The finished game in a file. Of several, it is the first. */
export async function readGameFile(name: string, bytes: Uint8Array): Promise<AnyRecord> {
  if (isExport(bytes)) return readFirstRecord(bytes);
  if (isZip(bytes)) throw new InputError('it is a zip: import it, or name one file from it');
  const [first = { name, bytes }] = (await replaysIn(name, bytes)) ?? [];
  try {
    return (await readForeignFile(first.name, first.bytes)).record;
  } catch (error) {
    if (error instanceof NotAGameError && isMeantAsExport(name, bytes))
      return readFirstRecord(bytes);
    throw error;
  }
}

/** Even a module that is loaded takes a while to import, and every file asks. */
const loadedFormats = new Map<string, FileFormats | undefined>();

/** The formats of other programs that a game reads, if any. */
export async function formatsOf(game: string): Promise<FileFormats | undefined> {
  if (!loadedFormats.has(game))
    loadedFormats.set(game, await definitionOf(game).loadFileFormats?.());
  return loadedFormats.get(game);
}

/** The replays in a file, if it is of a kind that holds several. */
export async function replaysIn(
  name: string,
  bytes: Uint8Array,
): Promise<Iterable<NamedBytes> | undefined> {
  for (const game of GAME_IDS) {
    const replays = (await formatsOf(game))?.unpack(name, bytes);
    if (replays && bytes.length > MAX_GAME_BYTES) throw tooLarge();
    if (replays) return replays;
  }
  return undefined;
}

/** Another program's file, and the formats of the game that could read it. */
export async function readForeignFile(name: string, bytes: Uint8Array) {
  const problem = sizeProblem(bytes);
  if (!problem) return readInAnyFormat(name, bytes);
  const isOtherFile = await readInAnyFormat(name, bytes.subarray(0, CLAIM_BYTES)).then(
    () => false,
    (error) => error instanceof NotAGameError,
  );
  throw isOtherFile ? new NotAGameError(problem) : new InputError(problem);
}

async function readInAnyFormat(name: string, bytes: Uint8Array) {
  let problem: unknown;
  for (const game of GAME_IDS) {
    const formats = await formatsOf(game);
    try {
      if (formats) return { formats, record: formats.read(name, bytes) as AnyRecord };
    } catch (error) {
      problem ??= error;
    }
  }
  throw problem;
}

/** A game, with all that an import needs to know of its record. */
export interface ImportedGame {
  game: FinishedGame;
  fingerprint?: string;
  caveat?: string;
}

export async function importedGame(game: FinishedGame): Promise<ImportedGame> {
  const { record } = game;
  const fingerprint = (await formatsOf(record.game))?.fingerprint(record);
  return { game, fingerprint };
}

/** Another program's replay, ready to be stored. */
export async function readReplayFile(name: string, bytes: Uint8Array): Promise<ImportedGame> {
  const { record, formats } = await readForeignFile(name, bytes);
  if (formats.dealAsText(record)) throw new NotAGameError('it is a board to play, not a game');
  // What an export would refuse must not be stored. Our own rules took the mines, and made the
  // moves and the path, and checking those would take longer than all the rest.
  const { deal, log, input } = record;
  const checked = parseRecord({ ...record, deal: undefined, log: [], input: undefined });
  const game = summarize({ ...checked, deal, log, input } as AnyRecord);
  return { ...(await importedGame(game)), caveat: whyUnfinished(game) };
}
