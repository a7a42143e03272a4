import type { GameRecord } from '../../core/record.ts';
import type { Review } from '../../core/review.ts';
import { ordinal } from '../../core/words.ts';

/** More players than this would not fit a headline. */
const NAMED = 6;

export function nameOf({ room }: GameRecord, player: number | undefined): string | undefined {
  return room?.players.find(({ id }) => id === player)?.name;
}

/** Whose board it is, in a race. */
export function racerOf(record: GameRecord): string | undefined {
  return record.room?.mode === 'race' ? nameOf(record, record.room.you) : undefined;
}

/** A review speaks to one player, so of a shared game it keeps only what that player did. */
export function withRoom<Marks>(record: GameRecord, review: Review<Marks>): Review<Marks> {
  const { room, log } = record;
  if (!room) return review;
  const places = room.players
    .toSorted((one, other) => one.place - other.place)
    .filter(({ id }, index) => index < NAMED || id === room.you)
    .map(({ name, place, score }) => `${ordinal(place)} ${name} (${score})`);
  const standings = `${places.join(', ')}.`;
  if (room.mode === 'race') return { ...review, headline: `${review.headline} ${standings}` };
  const notes = review.notes.filter(({ step }) => log[step]?.by === room.you);
  return { ...review, headline: `${standings} The figures count everyone's moves.`, notes };
}
