import type { GameTypes } from '../../core/game.ts';
import type { BackgroundWork } from '../../core/game-definition.ts';
import { clamp, ratio } from '../../core/numbers.ts';
import { InputError, messageOf } from '../../core/result.ts';
import type { GamePace, Habits } from '../../core/review.ts';
import { momentsOf, type Note, type Review } from '../../core/review.ts';
import { splitLevel } from '../../core/variants.ts';
import { counted, dateAndTime, roughTime } from '../../core/words.ts';
import { parseRecord, recordId } from '../../games/parse-record.ts';
import type { AnyRecord } from '../../games/registry.ts';
import { definitionOf } from '../../games/registry.ts';
import {
  type Category,
  hasDate,
  isSoloPlay,
  type Summary,
  summarize,
  whyUnfinished,
} from '../../games/summary.ts';
import { allSummaries, type History } from '../../history/history.ts';
import type { Player } from '../../session/player.ts';
import { racerOf, withRoom } from './room-review.ts';
import { describeResult, levelOfGame } from './words.ts';

/** How many of the latest games a player's habits are drawn from. */
const HABIT_GAMES = 200;

/** A finished game with all that every face says of it. */
export interface ReviewedGame {
  record: AnyRecord;
  summary: Summary;
  /** Whether it is a game of the player's own history, and not someone else's. */
  isOwn: boolean;
  /** What game it was, how it went, and whose it was if that is known. */
  title: string;
  /** When it was played, and where it came from. */
  byline: string;
  review: Review;
  moments: Note[];
  /** The player's own, over their history, beside their own game of a kind that looks for them. */
  habits?: Habits;
}

/** Throws an InputError if the record is not a legal, finished game. */
export async function reviewGame(player: Player, record: AnyRecord): Promise<ReviewedGame> {
  const { summary } = summarize(record);
  const work: BackgroundWork<GameTypes> = await player.background(record.game);
  const review = withRoom(record, await work.review(record, player.settings));
  const isOwn = await isOwnGame(player, record);
  const hasHabits = isOwn && !record.room && definitionOf(record.game).hasHabits;
  const played = hasHabits
    ? await player.guard.read((history) => latestGames(history, summary))
    : [];
  const { format, player: name = isOwn ? undefined : racerOf(record) } = record.source ?? {};
  const date = hasDate(record) && dateAndTime(record.startedAt);
  const headline = [whyUnfinished({ record, summary }), review.headline].filter(Boolean).join(' ');
  return {
    record,
    summary,
    isOwn,
    title: `${levelOfGame(summary)}: ${describeResult(summary)}${name ? `, by ${name}` : ''}`,
    byline: [date, format].filter(Boolean).join(', '),
    review: { ...review, headline },
    moments: momentsOf(review),
    habits: played?.length ? await work.habits?.(played) : undefined,
  };
}

/** The moment that a review opens on: the move that lost the game, or else the first. */
export function openingMoment({ record, summary, moments }: ReviewedGame): number {
  const loss = moments.findLastIndex(({ step }) => step === record.log.length - 1);
  return summary.outcome === 'lost' ? Math.max(0, loss) : 0;
}

async function isOwnGame(player: Player, record: AnyRecord): Promise<boolean> {
  const kept = readable(await player.guard.read((history) => history.record(record.id)));
  return kept?.startedAt === record.startedAt && kept.origin !== 'foreign' && !kept.source;
}

export const NO_SUCH_GAME = 'That game is neither in your history nor on your leaderboard.';

/** A game of the player's history, or else an entry of their leaderboard. */
export async function findRecord(player: Player, id: string): Promise<AnyRecord | undefined> {
  if (!recordId.safeParse(id).success) return undefined;
  const stored = await player.guard.need((history) => history.record(id));
  const entry = stored ? undefined : await (await player.online()).record(id);
  try {
    if (stored) return parseRecord(stored);
    return entry ? recordOfEntry(entry) : undefined;
  } catch (error) {
    throw new InputError(`That game is unreadable (${messageOf(error)}).`);
  }
}

/** The name is the server's word alone, and an older server gives none. */
function recordOfEntry(entry: { player?: unknown }): AnyRecord {
  return parseRecord({ ...entry, source: { format: 'leaderboard', player: entry.player } });
}

export const MOMENTS_HEADING = 'Moments to learn from';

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

export function paceHeading({ unit, stretches }: GamePace): string {
  return `Pace: the ${unit} in each ${roughTime(stretches[0].atMs)} of the game`;
}

export function habitsHeading({ games }: Habits): string {
  return `Your habits, over ${counted(games, 'game')}`;
}

/** Those of the same game and variant as the given one. */
async function latestGames(history: History, { game, level }: Category): Promise<AnyRecord[]> {
  const categories = (await history.series()).filter(
    (each) => each.game === game && splitLevel(each.level).variant === splitLevel(level).variant,
  );
  const pages = categories.map(({ level, variant }) => latestIn(history, { game, level, variant }));
  const latest = (await Promise.all(pages))
    .flat()
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt))
    .slice(0, HABIT_GAMES);
  const stored = await Promise.all(latest.map(({ id }) => history.record(id)));
  return stored.flatMap((data) => readable(data) ?? []);
}

async function latestIn(history: History, category: Category): Promise<Summary[]> {
  const latest: Summary[] = [];
  for await (const summary of allSummaries(history, category)) {
    if (isSoloPlay(summary)) latest.push(summary);
    if (latest.length === HABIT_GAMES) break;
  }
  return latest;
}

function readable(stored: unknown): AnyRecord | undefined {
  try {
    return parseRecord(stored);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
