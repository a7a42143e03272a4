import { NotAGameError } from '../core/game-files.ts';
import type { GameRecord } from '../core/record.ts';
import { InputError } from '../core/result.ts';
import { parseJson } from '../core/schema.ts';
import { isCodeFence, readLines, textAtStart, withoutCodeFences } from '../core/text.ts';
import { counted } from '../core/words.ts';
import { parseRecord } from '../games/parse-record.ts';
import { isExport, isMeantAsExport, MAX_GAME_BYTES, tooLarge } from '../games/record-file.ts';
import { type FinishedGame, summarize } from '../games/summary.ts';
import { forgetDueTimes } from './due-times.ts';
import { attemptIn } from './export-lines.ts';
import {
  type ImportedGame,
  importedGame,
  isZip,
  readGameFile,
  readReplayFile,
  readStart,
  replaysIn,
  ZipError,
} from './game-files.ts';
import type { History } from './history.ts';
import type { Attempt } from './learning.ts';
import { Twins } from './twins.ts';

/** Games stored at once: enough to be quick, and few enough to keep no other copy waiting. */
const BATCH_SIZE = 50;

/** A file's one line of complaint names this many of its bad lines, and counts the rest. */
const BAD_LINES_NAMED = 5;

/** So many bad lines before any good one mean that this is some other kind of file. */
const BAD_LINES_TOLERATED = 50;

/** How a file came to be read: named by the player, or found in a folder or a zip. */
export type FileSource = 'named' | 'folder' | 'zip';

/** Reads replays as `readReplayFile` does, perhaps on other threads. */
export interface ReplayReader {
  read(name: string, bytes: Uint8Array): Promise<ImportedGame>;
  /** How many it may be given before the first is taken. */
  ahead: number;
}

/** Brings games into a history, and keeps count. A bad one is reported, and the rest are kept. */
export class Importer {
  /** Each player's name in the other programs' games that were read, with how many bear it. */
  readonly names = new Map<string, number>();
  readonly #history: History;
  readonly #warn: (problem: string) => void;
  readonly #twins: Twins;
  readonly #reader: ReplayReader;
  /** For each replay that is being read, the step that takes it in. */
  readonly #reading: (() => Promise<void>)[] = [];
  readonly #batch: FinishedGame[] = [];
  readonly #attempts: Attempt[] = [];
  #attemptsAdded = 0;
  #latest: Pick<GameRecord, 'id' | 'origin'> | undefined;
  #read = 0;
  #added = 0;
  #passedOver = 0;
  problems = 0;

  constructor(
    history: History,
    warn: (problem: string) => void,
    reader: ReplayReader = { read: readReplayFile, ahead: 0 },
  ) {
    this.#reader = reader;
    this.#history = history;
    this.#warn = warn;
    this.#twins = new Twins(history);
  }

  /**
   * Takes an export, another program's replay, or a zip of them. Gives its game as the history
   * knows it, if it holds just one and the reader does not work ahead.
   */
  async addFile(
    name: string,
    file: AsyncIterable<Uint8Array>,
    source: FileSource = 'named',
  ): Promise<Pick<GameRecord, 'id' | 'origin'> | undefined> {
    const chunks = file[Symbol.asyncIterator]();
    const readBefore = this.#read;
    try {
      await this.#addContent(name, await readStart(chunks), chunks, source);
    } catch (error) {
      if (error instanceof ZipError && source === 'zip') throw error;
      this.refuse(name, error);
    } finally {
      await chunks.return?.();
    }
    return this.#read === readBefore + 1 ? this.#latest : undefined;
  }

  async #addContent(
    name: string,
    start: Uint8Array,
    rest: AsyncIterator<Uint8Array>,
    source: FileSource,
  ): Promise<void> {
    // Documents are zips too.
    if (isZip(start) && (source === 'named' || /\.zip$/i.test(name))) {
      if (source === 'zip') throw new InputError('it is a zip within a zip: unpack it first');
      return this.#addZip(name, rejoined(start, rest));
    }
    if (isExport(start) || (source === 'named' && isMeantAsExport(name, start))) {
      await this.#catchUp(0);
      return this.#addExport(name, start, rest);
    }
    if (/\.zip$/i.test(name)) throw new InputError('the zip is empty or damaged');
    const replays = await replaysIn(name, start);
    if (!replays) return this.#addReplay(name, start, source);
    for (const replay of replays)
      await this.#addReplay(`${name}/${replay.name}`, replay.bytes, 'named');
  }

  async #addZip(name: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const { unzip } = await import('./zip.ts');
    for await (const file of unzip(chunks))
      await this.addFile(`${name}/${file.name}`, file.chunks, 'zip');
  }

  async #addReplay(name: string, bytes: Uint8Array, source: FileSource): Promise<void> {
    const reading = Promise.allSettled([this.#reader.read(name, bytes)]);
    this.#reading.push(async () => {
      const [read] = await reading;
      if (read.status === 'fulfilled') {
        const { caveat } = read.value;
        if (caveat) this.#warn(`${name}: ${caveat}`);
        await this.#add(read.value);
      } else if (read.reason instanceof NotAGameError && source !== 'named') this.#passedOver++;
      else this.refuse(name, read.reason);
    });
    await this.#catchUp(this.#reader.ahead);
  }

  /** Takes replays in, in the order of their files, until only so many are still being read. */
  async #catchUp(left: number): Promise<void> {
    while (this.#reading.length > left) await this.#reading.shift()?.();
  }

  async #addExport(
    name: string,
    start: Uint8Array,
    rest: AsyncIterator<Uint8Array>,
  ): Promise<void> {
    const opening = withoutCodeFences(textAtStart(start) ?? '').trim();
    if (/^\[\s*\{/.test(opening))
      throw new InputError('it is a JSON array, and an export has one record a line');
    const isLaidOut = /^\{[ \t]*[\r\n]\s*"/.test(opening);
    if (isLaidOut) return this.#addRecord(await readGameFile(name, start));
    const faults: string[] = [];
    let badLines = 0;
    let goodLines = 0;
    for await (const { number, text } of readLines(rejoined(start, rest), MAX_GAME_BYTES)) {
      try {
        if (text === undefined) throw tooLarge();
        if (isCodeFence(text)) continue;
        const line = parseJson(text);
        const attempt = attemptIn(line);
        if (attempt) await this.#addAttempt(attempt);
        else await this.#addRecord(parseRecord(line));
        goodLines++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (++badLines <= BAD_LINES_NAMED) faults.push(`line ${number}: ${error.message}`);
        if (badLines >= BAD_LINES_TOLERATED && goodLines === 0 && text?.[0] !== '{')
          throw new InputError(`it is not an export of Deduce (${faults[0]})`);
      }
    }
    if (badLines === 0) return;
    if (badLines > faults.length)
      faults.push(`and ${counted(badLines - faults.length, 'more line')}`);
    this.problems += badLines;
    this.#warn(`${name}, ${faults.join('; ')}.`);
  }

  async #addAttempt(attempt: Attempt): Promise<void> {
    if (this.#attempts.push(attempt) >= BATCH_SIZE) await this.#store();
  }

  async #addRecord(record: GameRecord): Promise<void> {
    await this.#add(await importedGame(summarize(record)));
  }

  async #add({ game, fingerprint }: ImportedGame): Promise<void> {
    const { id, origin, player } = game.summary;
    if (player !== undefined) this.names.set(player, (this.names.get(player) ?? 0) + 1);
    const twin = await this.#twins.find(game.summary, fingerprint);
    this.#latest = { id: twin ?? id, origin };
    this.#read++;
    if (!twin && this.#batch.push(game) >= BATCH_SIZE) await this.#store();
  }

  /** Reports bad input. Any other error is passed on. */
  refuse(place: string, error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.problems++;
    this.#warn(`${place}: ${error.message}.`);
  }

  /** Stores what is left, and says how it went. */
  async finish(): Promise<string> {
    await this.#catchUp(0);
    await this.#store();
    const known = this.#read - this.#added;
    const parts = [`Imported ${counted(this.#added, 'game')}`];
    if (this.#attemptsAdded > 0)
      parts[0] += ` and ${counted(this.#attemptsAdded, 'attempt')} at lessons and drills`;
    if (known > 0) parts.push(`${known} already here`);
    if (this.#passedOver > 0) parts.push(`${counted(this.#passedOver, 'other file')} passed over`);
    if (this.problems > 0) parts.push(`${this.problems} unreadable`);
    return `${parts.join(', ')}.`;
  }

  async #store(): Promise<void> {
    this.#added += await this.#history.add(this.#batch.splice(0));
    if (this.#attempts.length === 0) return;
    this.#attemptsAdded += await this.#history.addAttempts(this.#attempts.splice(0));
    await forgetDueTimes(this.#history);
  }
}

async function* rejoined(
  start: Uint8Array,
  rest: AsyncIterator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  yield start;
  yield* { [Symbol.asyncIterator]: () => rest };
}
