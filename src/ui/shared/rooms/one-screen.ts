import type { Badge } from '../../../session/room-round.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';

/** One person's button. */
export interface Caller extends Badge {
  /** As a terminal names it, and as a browser names the physical key. No card has it. */
  key: string;
  code: string;
  score: string;
  /** Whether they have called, and may pick. */
  isPicking: boolean;
  canCall: boolean;
  call(): Promise<void>;
}

/** The buttons of those who share one screen. Empty in any other room. */
export function callersOf(_visit: RoomVisit): Caller[] {
  return [];
}
