import type { GameRecord } from '../record.ts';
import type { Instant, PlayerId, RoomCommand, RoomView } from './types.ts';

/** All that a client holds of a room, whether that runs here or on a server. */
export interface RoomLink {
  /** The latest. */
  readonly view: RoomView;
  /** It is `gone` once the room has closed, or has shut this player out. */
  readonly connection: 'live' | 'reconnecting' | 'gone';
  /** Whether `gone` is only a guess, since its host has been out of reach for long. */
  readonly mayComeBack?: boolean;
  /** The room's own clock. */
  now(): Instant;
  /**
   * Gives null if the command was taken, and otherwise the refusal. Commands take effect once each,
   * in the order of the calls, and by the time that one is answered the view has caught up with it.
   * Throws an InputError that says why, at settings that cannot be played.
   */
  send(command: RoomCommand): Promise<string | null>;
  /** A player's game in a round that is over. Null if they had none. */
  record(round: number, player: PlayerId): Promise<GameRecord | null>;
  /** Returns a function that ends the subscription. */
  subscribe(changed: () => void): () => void;
  /** For a hidden tab. A room on a server goes on unheard, and one in this process waits. */
  sleep(): void;
  wake(): void;
  /** Stops listening. The seat is kept. */
  close(): void;
}
