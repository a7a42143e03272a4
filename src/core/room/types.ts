import type { Ms, Outcome } from '../game.ts';
import type { Figure } from '../words.ts';

/** Milliseconds since 1970, by the clock of whatever runs the room. */
export type Instant = number;

/** Numbers a room's players in the order that they came. It is never used again. */
export type PlayerId = number;

export const MODES = ['shared', 'race'] as const;
export type Mode = (typeof MODES)[number];

export const PHASES = ['lobby', 'countdown', 'playing', 'over'] as const;
export type Phase = (typeof PHASES)[number];

export const isUnderWay = (phase: Phase) => phase === 'countdown' || phase === 'playing';

export const PACES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Pace = (typeof PACES)[number];

export const REACTIONS = ['hello', 'ready', 'nice', 'oops', 'good-game'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What the host chooses. */
export interface RoomSettings {
  game: string;
  mode: Mode;
  level: string;
  variant?: string;
  /** Makes a race an open one: each entrant starts when ready, until this time. */
  closesAt?: Instant;
  isListed: boolean;
  isLocked: boolean;
  allowsLateJoining: boolean;
  hidesScores: boolean;
}

/** What a player asks of a room. */
export type RoomCommand =
  | { type: 'join'; name: string; isGuest: boolean }
  | { type: 'leave' }
  | { type: 'move'; id: string; action: { type: string } }
  /** An entrant's one try at an open race. */
  | { type: 'begin' }
  | { type: 'react'; reaction: Reaction }
  | HostCommand;

/** A null takes a setting away. */
export interface SettingChanges extends Partial<Omit<RoomSettings, 'variant' | 'closesAt'>> {
  variant?: string | null;
  closesAt?: Instant | null;
}

/** `start` is the rematch too. */
export type HostCommand =
  | { type: 'start' }
  | { type: 'end' }
  | { type: 'change'; settings: SettingChanges }
  | { type: 'remove'; player: PlayerId }
  | { type: 'addComputer'; pace: Pace };

export interface RoomPlayer {
  id: PlayerId;
  name: string;
  /** Sets found, or 3BV solved. Null while it is hidden from the viewer. */
  score: number | null;
  /** Null until it is known. Those who tie share one. */
  place: number | null;
  /** In this round. One who is `waiting` has no part in it yet. On a shared board, the one
   * who is `out` hit the mine. */
  status: 'waiting' | 'playing' | 'finished' | 'out' | 'left';
  /** Of one who has `left` the round: whether they are in the room all the same. */
  hasStayed?: boolean;
  isAway: boolean;
  /** Rounds won in this room. */
  wins: number;
  /** Of a computer. */
  pace?: Pace;
  /** After a wrong claim at a shared table. */
  lockedUntil?: Instant;
  /** On a shared board: the places that they have flagged, and that of their last move. */
  marks?: { flags: number[]; last?: number };
  /** Their time, pace and accuracy, once they are done. */
  figures?: Figure[];
  rating?: { value: number; change?: number };
}

/** Something that happened, which all may know. */
export type RoomNews = { seq: number; by: PlayerId; name: string } & (
  | { type: 'joined' | 'left' | 'removed' | 'hosts' | 'finished' | 'out' | 'resigned' }
  /** Around one screen, a call with no claim in time. */
  | { type: 'missed' }
  | { type: 'found' | 'wrong'; cards: readonly number[] }
  | { type: 'reacted'; reaction: Reaction }
);

/** A room as one person may see it. */
export interface RoomView {
  seq: number;
  phase: Phase;
  settings: RoomSettings;
  /** How many games have been started. */
  round: number;
  players: RoomPlayer[];
  host: PlayerId | null;
  /** Null for one who watches. */
  you: PlayerId | null;
  isRated: boolean;
  /** Whether a rematch would be rated, once a round is over. */
  isNextRated?: boolean;
  /** The latest news, oldest first. */
  news: RoomNews[];
  /** What the latest round was a game of. Once it is over, `settings` are those of the next. */
  played?: Pick<RoomSettings, 'game' | 'mode' | 'level' | 'variant'>;
  /** Whether the latest round is won or lost by all together. */
  isCooperative?: boolean;
  /** Whether all play around one screen, where they call before they claim. */
  hasCalls?: boolean;
  /** Around one screen, the player who has called and may claim. */
  call?: { by: PlayerId; until: Instant };
  /** When the countdown ends, or ended. */
  startsAt?: Instant;
  /** The score that finishes the game, where that is known. */
  goal?: number;
  /** The game's own options, from the countdown on. */
  options?: unknown;
  /** The game's own view: the shared one, or the viewer's own in a race. Otherwise null. */
  view: unknown;
  /** The rest of that view's frame. Its clock is at 0 at `startedAt`. */
  play?: {
    step: number;
    startedAt: Instant;
    deadlineMs?: Ms;
    outcome?: Outcome;
    endedAtMs?: Ms;
  };
}

export const isInRoom = ({ status, hasStayed = false }: RoomPlayer) =>
  status !== 'left' || hasStayed;
