import * as z from 'zod/mini';
import type { GameRecord } from '../core/record.ts';
import { InputError } from '../core/result.ts';
import { ROOM_LIMITS } from '../core/room/limits.ts';
import { MODES, PACES } from '../core/room/types.ts';
import { allDifferent, listOf, parse, shownText, wholeNumber } from '../core/schema.ts';

const playerId = wholeNumber(1);

const player = z.object({
  id: playerId,
  name: shownText(200),
  score: wholeNumber(0),
  place: wholeNumber(1, ROOM_LIMITS.comers),
  pace: z.optional(z.enum(PACES)),
});

const room = z
  .object({
    mode: z.enum(MODES),
    isCooperative: z.optional(z.boolean()),
    you: playerId,
    players: listOf(player).check(z.maxLength(ROOM_LIMITS.comers)),
  })
  .check(
    z.refine(({ players }) => allDifferent(players.map(({ id }) => id)), 'a player comes twice'),
    z.refine(({ players, you }) => players.some(({ id }) => id === you), 'its player is missing'),
  );

const roomFields = z.object({ room, log: listOf(z.object({ by: z.optional(playerId) })) });

/** What a room's record has beyond a solo one: its players, and who made each move of `log`. */
export function parseRoomPart(data: unknown, log: GameRecord['log']) {
  const { room, log: makers } = parse(roomFields, data);
  if (room.mode === 'race') return { room, log };
  const ids = new Set(room.players.map(({ id }) => id));
  const withMakers = log.map((action, index) => {
    // A shared game is given up by the room, not by one player.
    if (action.type === 'resign') return action;
    const { by = 0 } = makers[index];
    if (!ids.has(by)) throw new InputError(`log.${index}.by: expected one of the room's players`);
    return { ...action, by };
  });
  return { room, log: withMakers };
}
