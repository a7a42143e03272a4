import type { Instant, RoomPlayer, RoomView } from '../../../core/room/types.ts';
import type { Figure } from '../../../core/words.ts';
import { counted, ordinal } from '../../../core/words.ts';
import { roomPlayOf } from '../../../games/room-play.ts';
import type { Badge } from '../../../session/room-round.ts';
import { badgesOf } from '../../../session/rooms/badges.ts';
import { isYou, playedIn, secondsUntil } from '../../../session/rooms/words.ts';

export interface ScoreRow extends Badge {
  isYou: boolean;
  isAway: boolean;
  /** "1st", or empty until it is known. */
  place: string;
  /** Empty before the first game, and "?" while it is hidden. */
  score: string;
  /** From 0 to 1, in a race whose goal is known. */
  progress?: number;
  /** Such as host, away, "locked out 3 s" and "2 wins". */
  notes: string[];
  /** Their time, pace and accuracy once they are done, and their rating. */
  figures: Figure[];
}

export interface Scoreboard {
  /** What the scores count. */
  heading: string;
  /** By place after a game. During one no row moves, but in a crowd the leaders come first. */
  rows: ScoreRow[];
}

/** More players than these may not all fit a screen. */
const CROWD = 8;

export function scoreboardOf(view: RoomView, now: Instant): Scoreboard {
  const { players, phase, goal } = view;
  const { game, mode } = playedIn(view);
  const badges = badgesOf(view);
  // A board that beat them all has no winner, unless ratings need one.
  const hasPlaces = !view.isCooperative || view.isRated || view.play?.outcome === 'won';
  const placeOf = ({ place }: RoomPlayer) =>
    (phase === 'over' && hasPlaces && place) || players.length + 1;
  const leadOf = ({ score }: RoomPlayer) => (players.length > CROWD && score) || 0;
  const rows = players
    .filter(({ status, place }) => status !== 'left' || place !== null || phase === 'playing')
    .sort((a, b) => placeOf(a) - placeOf(b) || leadOf(b) - leadOf(a) || a.id - b.id)
    .map((player): ScoreRow => {
      const { id, score, place, status, isAway } = player;
      const hasProgress = mode === 'race' && goal && score !== null;
      return {
        ...(badges.get(id) as Badge),
        isYou: isYou(view, id),
        isAway,
        place: place === null || !hasPlaces ? '' : ordinal(place),
        score: status === 'waiting' ? '' : `${score ?? '?'}`,
        progress: hasProgress && status !== 'waiting' ? score / goal : undefined,
        notes: notesOn(player, view, now),
        figures: [...(player.figures ?? []), ...ratingOf(player)],
      };
    });
  return { heading: roomPlayOf(game).score, rows };
}

function notesOn(player: RoomPlayer, view: RoomView, now: Instant): string[] {
  const { host, phase, hasCalls } = view;
  const { id, status, isAway, wins, lockedUntil } = player;
  const lockedSeconds = phase === 'playing' ? secondsUntil(lockedUntil, now) : 0;
  const isTold =
    status === 'left' || status === 'out' || (phase === 'playing' && status !== 'playing');
  const notes = [
    lockedSeconds > 0 && `locked out ${lockedSeconds} s`,
    isTold && (player.hasStayed ? 'gave up' : status),
    isAway && status !== 'left' && 'away',
    id === host && !hasCalls && 'host',
    wins > 0 && counted(wins, 'win'),
  ];
  return notes.filter((note) => typeof note === 'string');
}

function ratingOf({ rating }: RoomPlayer): Figure[] {
  if (!rating) return [];
  const { value, change } = rating;
  const moved = change === undefined ? '' : ` (${change < 0 ? '' : '+'}${Math.round(change)})`;
  return [{ label: 'Rating', value: `${Math.round(value)}${moved}` }];
}
