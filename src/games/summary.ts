import { Match } from '../core/match.ts';
import type { GameRecord, Origin, RoomPart } from '../core/record.ts';
import { InputError } from '../core/result.ts';
import { definitionOf } from './registry.ts';
import type { Summary } from './summary-schema.ts';

/** Games compete for a best time only within one category. */
export interface Category {
  game: string;
  level: string;
  variant: string;
}

export type { Summary };

export interface FinishedGame {
  record: GameRecord;
  summary: Summary;
  /** The record as JSON, if that is at hand. */
  json?: string;
}

/** The kind of game that each origin makes, where that kind sets no record. */
const UNRANKED_ORIGINS: Partial<Record<Origin, string>> = {
  seeded: 'A seeded game',
  debugged: 'A game with the mines shown',
  retried: 'A board that you have seen before',
  given: 'A board from a file',
  room: 'A game in a room',
  foreign: "Another program's game",
};

type Provenance = Pick<Summary, 'origin' | 'isOwnName'>;

export function whyUnranked(game: Provenance & Pick<Summary, 'assisted'>): string | undefined {
  const ofOrigin = game.isOwnName ? undefined : UNRANKED_ORIGINS[game.origin];
  const kind =
    ofOrigin ?? (game.assisted ? 'A game with hints, odds or automatic flags' : undefined);
  return kind && `${kind} sets no record.`;
}

/** Practice is kept and listed, but changes no count, streak or habit. */
export function isPractice({ origin }: Pick<Summary, 'origin'>): boolean {
  return origin === 'retried';
}

export function isSomeoneElses({ origin, isOwnName }: Provenance): boolean {
  return origin === 'foreign' && !isOwnName;
}

/** Statistics and habits are of the player's own solo play. */
export function isSoloPlay(game: Provenance): boolean {
  return !isPractice(game) && game.origin !== 'room' && !isSomeoneElses(game);
}

/** Another program's game as it stands with a player who goes by these names. */
export function withOwnNames(summary: Summary, ownNames: readonly string[]): Summary {
  if (summary.origin !== 'foreign') return summary;
  const game = { ...summary, isOwnName: ownNames.includes(summary.player ?? '') };
  return { ...game, ranked: game.outcome === 'won' && !whyUnranked(game) };
}

/** Replays a finished record to work out its summary. Throws an InputError if it is not one. */
export function summarize(record: GameRecord): FinishedGame {
  const definition = definitionOf(record.game);
  const { outcome, elapsedMs, view } = Match.replay(definition.rules, record).frame();
  if (!outcome) throw new InputError('the game is unfinished');
  const { penaltyMs, ...measurement } = definition.measure(record, view);
  const { id, game, startedAt, origin } = record;
  const summary: Summary = {
    id,
    game,
    startedAt,
    origin,
    outcome,
    timeMs: elapsedMs,
    scoreMs: elapsedMs + penaltyMs,
    ranked: outcome === 'won' && !whyUnranked({ origin, assisted: measurement.assisted }),
    ...measurement,
    ...(origin === 'foreign' && { player: record.source?.player ?? '' }),
  };
  return { record, summary: record.room ? withPlace(summary, record.room) : summary };
}

/** At a table that rivals share, only the first has won. */
function withPlace(summary: Summary, { mode, isCooperative, you, players }: RoomPart): Summary {
  const place = players.find(({ id }) => id === you)?.place;
  if (isCooperative || place === undefined) return summary;
  const wasBeaten = mode === 'shared' && summary.outcome === 'won' && place > 1;
  const measures = { ...summary.measures, place, players: players.length };
  return { ...summary, measures, outcome: wasBeaten ? 'lost' : summary.outcome };
}

export function sameCategory(one: Category, other: Category): boolean {
  return one.game === other.game && one.level === other.level && one.variant === other.variant;
}

/** A game that is given up before any move is not kept. */
export function wasPlayed({ log }: GameRecord): boolean {
  return log[0]?.type !== 'resign';
}

/** What to say of another program's game that has no end, since nothing in it tells why. */
export function whyUnfinished({ record, summary }: FinishedGame): string | undefined {
  if (summary.origin !== 'foreign' || summary.outcome !== 'abandoned') return undefined;
  if (!wasPlayed(record)) return 'The file holds no moves.';
  return 'The file stops before a win or a loss: it is cut off, or the game was left unfinished.';
}

/** A replay that states no date is filed at the start of 1970. */
export function hasDate({ startedAt }: Pick<Summary, 'startedAt'>): boolean {
  return Date.parse(startedAt) > 0;
}
