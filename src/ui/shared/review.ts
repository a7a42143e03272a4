import { clamp, ratio } from '../../core/numbers.ts';
import type { GameRecord } from '../../core/record.ts';
import { InputError, messageOf } from '../../core/result.ts';
import { momentsOf, type Note, type Review } from '../../core/review.ts';
import { counted, dateAndTime } from '../../core/words.ts';
import { parseRecord, recordId } from '../../games/parse-record.ts';
import { type Habits, habitsIn } from '../../games/set/review/habits.ts';
import type { SetTypes } from '../../games/set/types.ts';
import { type Summary, summarize } from '../../games/summary.ts';
import type { History } from '../../history/history.ts';
import type { Player } from '../../session/player.ts';
import { describeCategory, describeResult } from './words.ts';

/** How many of the latest games of Set a player's habits are drawn from. */
const HABIT_GAMES = 200;

/** A finished game with all that every face says of it. */
export interface ReviewedGame {
  record: GameRecord;
  summary: Summary;
  /** What game it was, and how it went. */
  title: string;
  /** When it was played, and by whom if that is known. */
  byline: string;
  review: Review;
  moments: Note[];
  /** For Set, the player's own habits over their history. */
  habits?: Habits;
}

/** Throws an InputError if the record is not a legal, finished game. */
export async function reviewGame(player: Player, record: GameRecord): Promise<ReviewedGame> {
  const { summary } = summarize(record);
  const review = await player.engine.review(record, player.palette);
  const played = record.game === 'set' ? await player.withHistory(latestSetGames) : undefined;
  const { format, player: name } = record.source ?? {};
  const date = Date.parse(record.startedAt) > 0 && dateAndTime(record.startedAt);
  return {
    record,
    summary,
    title: `${describeCategory(format ? { ...summary, variant: '' } : summary)}: ${describeResult(summary)}`,
    byline: [date, format, name].filter(Boolean).join(', '),
    review,
    moments: momentsOf(review),
    habits: played?.length ? habitsIn(played) : undefined,
  };
}

export const NO_SUCH_GAME = 'That game is neither in your history nor on your leaderboard.';
export const NOTHING_TO_TRY = 'The game is over here. Step back to try from an earlier move.';

/** A game of the player's history, or else an entry of their leaderboard. */
export async function findRecord(player: Player, id: string): Promise<GameRecord | undefined> {
  if (!recordId.safeParse(id).success) return undefined;
  const stored = (await player.history.record(id)) ?? (await (await player.online()).record(id));
  try {
    return stored ? parseRecord(stored) : undefined;
  } catch (error) {
    throw new InputError(`That game is unreadable (${messageOf(error)}).`);
  }
}

const SIGNS = { mistake: '!', risk: '?', slow: '~', plain: '' };

/** For a face that draws in characters: each column's sign, which for a moment is its number. */
export function timelineOf({ review, moments, summary }: ReviewedGame, width: number) {
  const columns = new Array<{ sign: string; tone: Note['tone'] } | undefined>(width).fill(
    undefined,
  );
  const columnOf = ({ atMs }: Note) => Math.round((ratio(atMs, summary.timeMs) ?? 1) * (width - 1));
  for (const note of review.notes) {
    if (note.tone !== 'plain')
      columns[columnOf(note)] = { sign: SIGNS[note.tone], tone: note.tone };
  }
  // Moments that fall together stand side by side.
  let column = -1;
  moments.forEach((moment, index) => {
    column = clamp(columnOf(moment), column + 1, width - moments.length + index);
    columns[column] = { sign: `${index + 1}`, tone: moment.tone };
  });
  return columns;
}

export function habitsHeading({ games }: Habits): string {
  return `Your habits, over ${counted(games, 'game')}`;
}

async function latestSetGames(history: History): Promise<GameRecord<SetTypes>[]> {
  const summaries: Summary[] = [];
  for (const category of await history.series()) {
    if (category.game !== 'set') continue;
    const { game, level, variant } = category;
    summaries.push(
      ...(await history.summaries({ category: { game, level, variant }, limit: HABIT_GAMES })),
    );
  }
  const latest = summaries
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt))
    .slice(0, HABIT_GAMES);
  const stored = await Promise.all(latest.map(({ id }) => history.record(id)));
  return stored.flatMap((data) => {
    try {
      return parseRecord(data) as GameRecord<SetTypes>;
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
