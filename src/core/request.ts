import type { GameTypes } from './game.ts';

/** The game that a player asks for. */
export interface GameRequest<G extends GameTypes = GameTypes> {
  game: G['id'];
  level: string;
  /** The kind of deal, in a game that has several. The player's setting, unless given. */
  deal?: string;
  seed?: string;
  /** Whether the deal is shown. */
  debug?: boolean;
  /** Whether the leaderboard's server deals and times it. */
  refereed?: boolean;
  daily?: boolean;
  /** A deal that is made already, and the place where play must begin on it. */
  laid?: { origin: 'retried' | 'given'; deal: G['deal']; start?: number };
}

export const NO_SUCH_LEVEL = 'There is no such game or level.';
