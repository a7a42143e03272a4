import type { GameTypes } from '../../core/game.ts';
import type { BackgroundWork } from '../../core/game-definition.ts';
import { clamp, ratio } from '../../core/numbers.ts';
import { InputError, messageOf } from '../../core/result.ts';
import type { Habits } from '../../core/review.ts';
import { momentsOf, type Note, type Review } from '../../core/review.ts';
import { counted, dateAndTime } from '../../core/words.ts';
import { parseRecord, recordId } from '../../games/parse-record.ts';
import type { AnyRecord, GameId } from '../../games/registry.ts';
import { definitionOf } from '../../games/registry.ts';
import { type Summary, summarize } from '../../games/summary.ts';
import type { History } from '../../history/history.ts';
import type { Player } from '../../session/player.ts';
import { describeCategory, describeResult } from './words.ts';

/** How many of the latest games a player's habits are drawn from. */
const HABIT_GAMES = 200;

/** A finished game with all that every face says of it. */
export interface ReviewedGame {
  record: AnyRecord;
  summary: Summary;
  /** What game it was, and how it went. */
  title: string;
  /** When it was played, and by whom if that is known. */
  byline: string;
  review: Review;
  moments: Note[];
  /** The player's own, over their history, in a game that looks for them. */
  habits?: Habits;
}

/** Throws an InputError if the record is not a legal, finished game. */
export async function reviewGame(player: Player, record: AnyRecord): Promise<ReviewedGame> {
  const { summary } = summarize(record);
  const work: BackgroundWork<GameTypes> = await player.background(record.game);
  const review = await work.review(record, player.settings);
  const played =
    definitionOf(record.game).hasHabits &&
    (await player.withHistory((history) => latestGames(history, record.game)));
  const { format, player: name } = record.source ?? {};
  const date = Date.parse(record.startedAt) > 0 && dateAndTime(record.startedAt);
  return {
    record,
    summary,
    title: `${describeCategory(format ? { ...summary, variant: '' } : summary)}: ${describeResult(summary)}`,
    byline: [date, format, name].filter(Boolean).join(', '),
    review,
    moments: momentsOf(review),
    habits: played?.length ? await work.habits?.(played) : undefined,
  };
}

export const NO_SUCH_GAME = 'That game is neither in your history nor on your leaderboard.';

/** A game of the player's history, or else an entry of their leaderboard. */
export async function findRecord(player: Player, id: string): Promise<AnyRecord | undefined> {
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

async function latestGames(history: History, game: GameId): Promise<AnyRecord[]> {
  const categories = (await history.series()).filter((series) => series.game === game);
  const pages = categories.map(({ level, variant }) =>
    history.summaries({ category: { game, level, variant }, limit: HABIT_GAMES }),
  );
  const latest = (await Promise.all(pages))
    .flat()
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt))
    .slice(0, HABIT_GAMES);
  const stored = await Promise.all(latest.map(({ id }) => history.record(id)));
  return stored.flatMap((data) => {
    try {
      return parseRecord(data);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
