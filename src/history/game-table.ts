import * as z from 'zod/mini';
import type { Outcome } from '../core/game.ts';
import type { Column } from '../core/progress.ts';
import { definitionOf, GAME_IDS } from '../games/registry.ts';
import { type Category, isSomeoneElses, type Summary } from '../games/summary.ts';
import { allSummaries, type History } from './history.ts';

export const WHOSE = {
  own: (game: Summary) => !isSomeoneElses(game),
  imported: ({ origin }: Summary) => origin === 'foreign',
  others: isSomeoneElses,
  together: ({ origin }: Summary) => origin === 'room',
};
type Whose = keyof typeof WHOSE;

/** Which games a table shows, and in what order. */
export interface GameQuery extends Partial<Category> {
  outcome?: Outcome;
  whose?: Whose;
  /** One of the table's `sortKeys`. The best come first, and the newest without it. */
  sort?: string;
  isReversed?: boolean;
  limit?: number;
}

/** The lowest comes first. A game that has none comes last, whichever way the table runs. */
type Place = (game: Summary) => number | string | null;

/** A loss can be as short as one likes, so only wins have a place by time. */
const PLACES: Record<string, Place> = {
  startedAt: ({ startedAt }) => -Date.parse(startedAt),
  timeMs: ({ outcome, timeMs }) => (outcome === 'won' ? timeMs : null),
  scoreMs: ({ outcome, scoreMs }) => (outcome === 'won' ? scoreMs : null),
  player: ({ player }) => player?.toLowerCase() || null,
};

const sharedRecord = z.object({ room: z.object({ mode: z.literal('shared') }) });

/** Past games, with the numbers that each kind of game adds. */
export class GameTable {
  readonly columns: (Column & { game: string })[];
  /** The ids of the games found whose numbers are a whole table's, and not the player's. */
  readonly #shared = new Set<string>();

  private constructor(columns: GameTable['columns']) {
    this.columns = columns;
  }

  static async load(): Promise<GameTable> {
    const lists = GAME_IDS.map(async (game) => {
      const { columns } = await definitionOf(game).loadProgressRules();
      return columns.map((column) => ({ ...column, game }));
    });
    return new GameTable((await Promise.all(lists)).flat());
  }

  get sortKeys(): string[] {
    return [...Object.keys(PLACES), ...this.columns.map(({ key }) => key)];
  }

  /** The player's own, so a shared game has none. */
  numberOf(game: Summary, key: string): number | null {
    return this.#shared.has(game.id) ? null : this.numberOfGame(game, key);
  }

  /** Of the game as a whole, however many played it. */
  numberOfGame({ game, measures, timeMs }: Summary, key: string): number | null {
    const column = this.columns.find((each) => each.game === game && each.key === key);
    return column?.of(measures, timeMs) ?? null;
  }

  /** In the order of their dates, they need not all be read before the first is given. */
  async *find(history: History, query: GameQuery): AsyncGenerator<Summary> {
    const { sort = 'startedAt', isReversed = false, limit = Infinity } = query;
    const matching = this.#notingShared(history, matchingGames(history, query));
    const isInOrder = sort === 'startedAt' && !isReversed;
    const games = isInOrder ? matching : await this.#sorted(matching, sort, isReversed);
    let given = 0;
    for await (const game of games) {
      yield game;
      if (++given >= limit) return;
    }
  }

  /** Only its record tells whether a room's game was shared or a race. */
  async *#notingShared(history: History, games: AsyncIterable<Summary>): AsyncGenerator<Summary> {
    for await (const game of games) {
      if (game.origin === 'room' && sharedRecord.safeParse(await history.record(game.id)).success)
        this.#shared.add(game.id);
      yield game;
    }
  }

  async #sorted(games: AsyncIterable<Summary>, sort: string, isReversed: boolean) {
    const placeOf = Object.hasOwn(PLACES, sort) ? PLACES[sort] : this.#placeBy(sort);
    const placed: { game: Summary; place: number | string }[] = [];
    const unplaced: Summary[] = [];
    for await (const game of games) {
      const place = placeOf(game);
      if (place === null) unplaced.push(game);
      else placed.push({ game, place });
    }
    placed.sort((a, b) => Number(a.place > b.place) - Number(a.place < b.place));
    if (isReversed) placed.reverse();
    return [...placed.map(({ game }) => game), ...unplaced];
  }

  #placeBy(key: string): Place {
    const sign = this.columns.find((column) => column.key === key)?.isLowBetter ? 1 : -1;
    return (game) => {
      const number = this.numberOf(game, key);
      return number === null ? null : sign * number;
    };
  }
}

async function* matchingGames(history: History, query: GameQuery): AsyncGenerator<Summary> {
  const { game, level, variant, whose } = query;
  const category = game && level && variant !== undefined ? { game, level, variant } : undefined;
  const fields = ['game', 'level', 'variant', 'outcome'] as const;
  for await (const each of allSummaries(history, category)) {
    const matches = fields.every((field) => each[field] === (query[field] ?? each[field]));
    if (matches && (!whose || WHOSE[whose](each))) yield each;
  }
}
