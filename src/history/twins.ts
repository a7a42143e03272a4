import type { Ms } from '../core/game.ts';
import type { FileFormats } from '../core/game-definition.ts';
import { InputError } from '../core/result.ts';
import { parseRecord } from '../games/parse-record.ts';
import type { Summary } from '../games/summary.ts';
import { formatsOf } from './game-files.ts';
import { allSummaries, type History } from './history.ts';

/** Some formats count in hundredths, and may round both the start and the end. */
const TIME_SLACK_MS = 20;

interface KnownGame {
  id: string;
  timeMs: Ms;
  /** Of a stored game, it is worked out when it is first needed. */
  fingerprint?: string;
}

/** Tells when a replay is of a game that is here already, from a file in another format. */
export class Twins {
  readonly #history: History;
  /** Games by what their summaries share, so that few records need to be read. */
  readonly #alike = new Map<string, KnownGame[]>();
  #hasLoaded = false;

  constructor(history: History) {
    this.#history = history;
  }

  /** The other id under which a game is here already. A game that has none is known from now on. */
  async find(summary: Summary, fingerprint?: string): Promise<string | undefined> {
    const formats = await formatsOf(summary.game);
    if (!formats) return undefined;
    const { id, timeMs } = summary;
    const alike = this.#gamesLike(summary, formats);
    // A game that was played here holds more than any copy of it, so it is always kept.
    if (summary.origin === 'foreign') {
      await this.#load();
      const near = alike.filter((known) => Math.abs(known.timeMs - timeMs) <= TIME_SLACK_MS);
      // The history itself tells when an id is not new, and mends its record if that is spoiled.
      if (near.some((known) => known.id === id)) return undefined;
      for (const known of near) {
        known.fingerprint ??= await this.#fingerprintOf(known.id, formats);
        if (known.fingerprint === fingerprint) return known.id;
      }
    }
    alike.push({ id, timeMs, fingerprint });
    return undefined;
  }

  async #load(): Promise<void> {
    if (this.#hasLoaded) return;
    this.#hasLoaded = true;
    for await (const summary of allSummaries(this.#history)) {
      const formats = await formatsOf(summary.game);
      const { id, timeMs } = summary;
      if (formats) this.#gamesLike(summary, formats).push({ id, timeMs });
    }
  }

  #gamesLike({ game, level, measures }: Summary, formats: FileFormats): KnownGame[] {
    const key = `${game} ${level} ${formats.lastingMeasures(measures)}`;
    const games = this.#alike.get(key) ?? [];
    this.#alike.set(key, games);
    return games;
  }

  /** A spoiled record is nobody's twin. */
  async #fingerprintOf(id: string, formats: FileFormats): Promise<string> {
    try {
      return formats.fingerprint(parseRecord(await this.#history.record(id)));
    } catch (error) {
      if (error instanceof InputError) return '';
      throw error;
    }
  }
}
