import type { Badge } from '../../../session/room-round.ts';
import { badgesOf } from '../../../session/rooms/badges.ts';
import { LocalLink } from '../../../session/rooms/local-link.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import { secondsUntil } from '../../../session/rooms/words.ts';

/** One person's button. */
export interface Caller extends Badge {
  /** No card has it. */
  key: string;
  score: string;
  /** Whether they have called, and may pick. */
  isPicking: boolean;
  canCall: boolean;
  call(): Promise<void>;
}

/** The buttons of those who share one screen. Empty in any other room. */
export function callersOf({ link }: RoomVisit): Caller[] {
  const { players, hasCalls, call, phase } = link.view;
  if (!hasCalls || !(link instanceof LocalLink)) return [];
  const badges = badgesOf(link.view);
  return players.map(({ id, score, lockedUntil }) => {
    const badge = badges.get(id) as Badge;
    return {
      ...badge,
      key: badge.letter.toLowerCase(),
      score: `${score}`,
      isPicking: call?.by === id,
      canCall: phase === 'playing' && !call && secondsUntil(lockedUntil, link.now()) === 0,
      call: async () => void link.ask(id, { type: 'call' }),
    };
  });
}
