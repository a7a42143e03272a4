import type { RoomRefusal, Ruling } from '../../core/room/events.ts';
import { ROOM_LIMITS } from '../../core/room/limits.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { ApiError } from '../api-error.ts';

const { players, comers, computers, rounds, moves } = ROOM_LIMITS;

/** For those who call the API by hand. A client goes by the code. */
const CAUSES: Record<string, [403 | 409, string] | undefined> = {
  'not-in-room': [403, 'The caller has not joined this room.'],
  'not-host': [403, 'The caller is not the host of this room.'],
  removed: [403, 'The host has removed the caller from this room.'],
  locked: [403, 'The host has locked this room.'],
  full: [409, `A room has at most ${players} players at once, and ${comers} in its life.`],
  'bad-name': [409, 'Nothing of that name would show.'],
  'no-such-player': [409, 'The room has no other player with that id.'],
  'too-many-computers': [409, `A room has at most ${computers} computers.`],
  'too-many-rounds': [409, `A room has at most ${rounds} games. Open another.`],
  'too-many-moves': [409, `A player has at most ${moves} moves in a game.`],
  'worn-out': [409, `A room has at most ${LIMITS.roomEvents} events. Open another.`],
  'too-soon': [409, 'That reaction came too soon after the last.'],
  'in-play': [409, 'That must wait until the game is over.'],
  rated: [409, 'A rated game cannot be ended, or lose a player, by its host.'],
  'not-playing': [409, 'No game is on.'],
  'not-open-race': [409, 'No open race is on.'],
  'one-try': [409, 'The caller has had their one try.'],
  'closing-time-passed': [409, 'The closing time has passed.'],
} satisfies { [Code in RoomRefusal | 'worn-out']?: [403 | 409, string] };

export function refusalError({ refusal, reason }: Omit<Ruling, 'event'>): ApiError {
  const code = `${refusal}`;
  const [status, message] = CAUSES[code] ?? [409, reason ?? `The room refused that: ${code}.`];
  return new ApiError(status, code, message);
}
