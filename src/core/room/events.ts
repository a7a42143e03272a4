import type { Ms } from '../game.ts';
import type { Instant, Pace, PlayerId, Reaction, RoomCommand, RoomSettings } from './types.ts';

/** Who someone is to whatever runs the room, such as an account's id. No view holds it. */
export type Person = string;

/** A player's command, or one that only what runs the room may give in their name. */
export type RoomRequest = RoomCommand | { type: 'away' | 'back' | 'call' };

/** The secrets of one round. */
export interface RoundDeal {
  /** Unique, and no secret: the ids of the round's records begin with it. */
  id: string;
  options: unknown;
  deal: unknown;
  /** What the computers' choices are drawn from. */
  seed: string;
}

export type EventBody =
  /** With `hasCalls`, a player must call before they claim, as around one screen. */
  | { type: 'opened'; settings: RoomSettings; hasCalls?: true }
  | { type: 'changed'; settings: RoomSettings }
  | { type: 'joined'; by: PlayerId; person: Person; name: string; isGuest: boolean }
  | { type: 'seated'; by: PlayerId; name: string; pace: Pace }
  | { type: 'left' | 'removed' | 'hosts' | 'away' | 'back'; by: PlayerId }
  | { type: 'reacted'; by: PlayerId; reaction: Reaction }
  | ({ type: 'started' } & RoundDeal)
  | { type: 'counted' | 'ended' }
  | { type: 'began' | 'called' | 'missed'; by: PlayerId }
  /** The game of this player ran out of time, or was left idle. */
  | { type: 'expired'; by: PlayerId; atMs: Ms }
  /** A computer's move has no `id`. */
  | { type: 'moved'; by: PlayerId; id?: string; move: { type: string }; atMs: Ms }
  | { type: 'refused'; by: PlayerId; id: string; moveType: string; refusal: string };

/** One entry of a room's log, numbered from 1. It is plain JSON, and may hold secrets. */
export type RoomEvent = EventBody & { seq: number; at: Instant };

/** A room's own refusals. A move can also meet those of its game. */
export type RoomRefusal =
  | 'not-in-room'
  | 'not-host'
  | 'removed'
  | 'locked'
  | 'full'
  | 'bad-name'
  | 'bad-settings'
  | 'bad-move'
  | 'no-such-player'
  | 'too-many-computers'
  | 'too-many-rounds'
  | 'too-many-moves'
  | 'too-soon'
  /** Asked during a game, of something that must wait for its end. */
  | 'in-play'
  /** The host cannot end a live rated game, or remove one of its players. */
  | 'rated'
  /** No game is on, or the player has no part in it. */
  | 'not-playing'
  /** The player's own game has ended. */
  | 'over'
  | 'not-open-race'
  | 'one-try'
  | 'closing-time-passed'
  | 'locked-out'
  /** Someone else was quicker. It costs nothing. */
  | 'taken'
  | 'claims-only'
  | 'no-help'
  | 'call-first'
  | 'called'
  /** A start that is in order, and waits to be asked again with a deal. */
  | 'undealt';

/** If there is an event, it must be stored and applied before the answer, even with a refusal. */
export interface Ruling<Event = RoomEvent> {
  /** Null if the command was taken. */
  refusal: string | null;
  /** A sentence for the player, with `bad-settings`. */
  reason?: string;
  event?: Event;
}

export function refusing(refusal: RoomRefusal): Ruling<never> {
  return { refusal };
}

export function taking(event?: EventBody): Ruling<EventBody> {
  return { refusal: null, event };
}
