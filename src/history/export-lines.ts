import { InputError } from '../core/result.ts';
import { parse } from '../core/schema.ts';
import { parseRecord } from '../games/parse-record.ts';
import { allSummaries, type History } from './history.ts';
import { type Attempt, attemptSchema } from './learning.ts';

/** A line that holds an attempt has a format of its own, so that an older release calls it too new. */
const ATTEMPT_FORMAT = 2;

/** The lessons, drills and sprints that the player has tried, a line each. */
export async function* attemptLines(history: History): AsyncGenerator<string> {
  for (const attempt of await history.attempts()) {
    yield `${JSON.stringify({ format: ATTEMPT_FORMAT, attempt })}\n`;
  }
}

/** Undefined for a line that holds a record. */
export function attemptIn(line: unknown): Attempt | undefined {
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
