import type { GameRecord } from '../core/record.ts';
import { InputError } from '../core/result.ts';
import { parse, parseJson } from '../core/schema.ts';
import { readLines } from '../core/text.ts';
import { counted } from '../core/words.ts';
import { parseRecord } from '../games/parse-record.ts';
import { type FinishedGame, summarize, whyUnfinished } from '../games/summary.ts';
import { forgetDueTimes } from './due-times.ts';
import { isExport, MAX_GAME_BYTES, readForeignFile, readStart, tooLarge } from './game-files.ts';
import { allSummaries, type History } from './history.ts';
import { type Attempt, attemptSchema } from './learning.ts';

/** Games stored at once: enough to be quick, and few enough to keep no other copy waiting. */
const BATCH_SIZE = 200;

/** So many bad lines before any good one mean that this is some other kind of file. */
const BAD_LINES_TOLERATED = 50;

/** A line that holds an attempt has a format of its own, so that an older release calls it too new. */
const ATTEMPT_FORMAT = 2;

/** The lessons, drills and sprints that the player has tried, a line each. */
export async function* attemptLines(history: History): AsyncGenerator<string> {
  for (const attempt of await history.attempts()) {
    yield `${JSON.stringify({ format: ATTEMPT_FORMAT, attempt })}\n`;
  }
}

function attemptIn(line: unknown): Attempt | undefined {
  const { format, attempt } = Object(line) as { format?: unknown; attempt?: unknown };
  return format === ATTEMPT_FORMAT && attempt ? parse(attemptSchema, attempt) : undefined;
}

/** Every readable record, a line each. A warning means that a game was left out. */
export async function* exportLines(
  history: History,
  warn: (problem: string) => void,
): AsyncGenerator<string> {
  for await (const id of allIds(history)) {
    const stored = await history.record(id);
    try {
      yield `${JSON.stringify(parseRecord(stored))}\n`;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`Game ${id} is unreadable, and was left out (${error.message}).`);
    }
  }
}

/** Newest first, and then those that no list shows, since their summaries are spoiled. */
async function* allIds(history: History): AsyncGenerator<string> {
  const unlisted = new Set(await history.recordIds());
  for await (const { id } of allSummaries(history)) {
    unlisted.delete(id);
    yield id;
  }
  yield* unlisted;
}

/** Brings games into a history, and keeps count. A bad one is reported, and the rest are kept. */
export class Importer {
  readonly #history: History;
  readonly #warn: (problem: string) => void;
  readonly #batch: FinishedGame[] = [];
  readonly #attempts: Attempt[] = [];
  #attemptsAdded = 0;
  #latest: GameRecord | undefined;
  #read = 0;
  #added = 0;
  problems = 0;

  constructor(history: History, warn: (problem: string) => void) {
    this.#history = history;
    this.#warn = warn;
  }

  /** Takes an export, or another program's replay. Gives its game, if it holds just one. */
  async addFile(name: string, file: AsyncIterable<Uint8Array>): Promise<GameRecord | undefined> {
    const chunks = file[Symbol.asyncIterator]();
    const readBefore = this.#read;
    try {
      const start = await readStart(chunks);
      if (isExport(name, start)) await this.#addExport(name, rejoined(start, chunks));
      else {
        const { record, formats } = await readForeignFile(name, start);
        if (formats.dealAsText(record)) throw new InputError('it is a board to play, not a game');
        // What an export would refuse must not be stored.
        const game = summarize(parseRecord(record));
        const caveat = whyUnfinished(game);
        if (caveat) this.#warn(`${name}: ${caveat}`);
        await this.#add(game);
      }
    } catch (error) {
      this.refuse(name, error);
    } finally {
      await chunks.return?.();
    }
    return this.#read === readBefore + 1 ? this.#latest : undefined;
  }

  async #addExport(name: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const readBefore = this.#read;
    let badLines = 0;
    for await (const { number, text } of readLines(chunks, MAX_GAME_BYTES)) {
      try {
        if (text === undefined) throw tooLarge();
        const line = parseJson(text);
        const attempt = attemptIn(line);
        if (!attempt) await this.#add(summarize(parseRecord(line)));
        else if (this.#attempts.push(attempt) >= BATCH_SIZE) await this.#store();
      } catch (error) {
        this.refuse(`${name}, line ${number}`, error);
        if (++badLines < BAD_LINES_TOLERATED || this.#read > readBefore || text?.[0] === '{')
          continue;
        return this.refuse(name, new InputError('it is not an export of Deduce'));
      }
    }
  }

  async #add(game: FinishedGame): Promise<void> {
    this.#latest = game.record;
    this.#read++;
    if (this.#batch.push(game) >= BATCH_SIZE) await this.#store();
  }

  /** Reports bad input. Any other error is passed on. */
  refuse(place: string, error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.problems++;
    this.#warn(`${place}: ${error.message}.`);
  }

  /** Stores what is left, and says how it went. */
  async finish(): Promise<string> {
    await this.#store();
    const known = this.#read - this.#added;
    const parts = [`Imported ${counted(this.#added, 'game')}`];
    if (this.#attemptsAdded > 0)
      parts[0] += ` and ${counted(this.#attemptsAdded, 'attempt')} at lessons and drills`;
    if (known > 0) parts.push(`${known} already here`);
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
