import type { Instant, RoomPlayer, RoomView } from '../../../core/room/types.ts';
import type { Figure } from '../../../core/words.ts';
import { counted } from '../../../core/words.ts';
import { roomPlayOf } from '../../../games/room-play.ts';
import type { Badge } from '../../../session/room-round.ts';
import { badgesOf } from '../../../session/rooms/badges.ts';
import { ordinal } from './words.ts';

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
  /** In the order of coming during a game, so that no row moves, and by place after it. */
  rows: ScoreRow[];
}

export function scoreboardOf(view: RoomView, now: Instant): Scoreboard {
  const { players, phase, settings, goal } = view;
  const badges = badgesOf(players);
  const placeOf = ({ place }: RoomPlayer) => (phase === 'over' && place) || players.length + 1;
  const rows = players
    .filter(({ status, place }) => status !== 'left' || place !== null || phase === 'playing')
    .sort((a, b) => placeOf(a) - placeOf(b) || a.id - b.id)
    .map((player): ScoreRow => {
      const { id, score, place, status, isAway } = player;
      const hasProgress = settings.mode === 'race' && goal && score !== null;
      return {
        ...(badges.get(id) as Badge),
        isYou: id === view.you,
        isAway,
        place: place === null ? '' : ordinal(place),
        score: status === 'waiting' ? '' : `${score ?? '?'}`,
        progress: hasProgress && status !== 'waiting' ? score / goal : undefined,
        notes: notesOn(player, view, now),
        figures: [...(player.figures ?? []), ...ratingOf(player)],
      };
    });
  return { heading: roomPlayOf(settings.game).score, rows };
}

function notesOn(player: RoomPlayer, { host, phase }: RoomView, now: Instant): string[] {
  const { id, status, isAway, pace, wins, lockedUntil = 0 } = player;
  const lockedSeconds = phase === 'playing' ? Math.ceil((lockedUntil - now) / 1000) : 0;
  const isTold = status === 'left' || (phase === 'playing' && status !== 'playing');
  const notes = [
    lockedSeconds > 0 && `locked out ${lockedSeconds} s`,
    isTold && status,
    isAway && status !== 'left' && 'away',
    id === host && 'host',
    pace,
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
