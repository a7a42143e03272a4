import type { RoomRequest } from '../../core/room/events.ts';
import { checkSettings } from '../../core/room/settings.ts';
import { MODES } from '../../core/room/types.ts';
import { randomId } from '../../core/system.ts';
import { usualLevel } from '../../games/variants.ts';
import { isRoomCode, spellCode } from '../../protocol/codes.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { TEMPORARY } from '../../protocol/room-stream.ts';
import type { Answer, Received } from '../../protocol/routes.ts';
import type { Caller } from '../accounts/accounts.ts';
import { addGuest } from '../accounts/guests.ts';
import { notFound } from '../api-error.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { LiveRooms } from '../rooms/live-rooms.ts';
import { joining, openRoom } from '../rooms/opening.ts';
import { joinWaitingRoom } from '../rooms/quick-match.ts';
import { refusalError } from '../rooms/refusals.ts';
import { resultsCsv } from '../rooms/results-csv.ts';
import { listedRooms } from '../rooms/room-rows.ts';
import type { Call, Handlers } from './handlers.ts';
import type { Limiter } from './rates.ts';
import type { StreamCounts } from './stream-counts.ts';

interface Command {
  params: { code: string };
  body: { id?: string };
}

interface RoomHandling {
  limit: Limiter;
  streams: StreamCounts;
  /** Whether the server ends when some player's program does. */
  isTemporary: boolean;
}

/** What each route of rooms does, once its request has been checked. */
export function roomHandlers(
  rooms: LiveRooms,
  { limit, streams, isTemporary }: RoomHandling,
): Handlers {
  const { store, games } = rooms;

  /**
   * Every try at a code counts as a wrong one until it proves right. Once an address has had too
   * many, it is told of no room but those that the caller is in.
   */
  async function find(typed: string, caller: Caller | undefined, { address }: Call) {
    const code = spellCode(typed);
    const hasCaller = (room?: LiveRoom) => caller && room?.known?.presenceOf(caller.playerId);
    const held = rooms.held(code);
    if (held && hasCaller(held)) return held;

    const refusal = await limit.count('guesses', address).catch((error: unknown) => error);
    const room = isRoomCode(code) && (caller || !refusal) ? await rooms.find(code) : undefined;
    if (!room || (refusal && !hasCaller(room))) throw refusal ?? notFound('room');
    await limit.refund('guesses', address);
    return room;
  }

  function command<Sent extends Command>(
    requestOf: (body: Sent['body'], caller: Caller) => RoomRequest,
  ) {
    return async ({ params, body }: Sent, caller: Caller, call: Call) => {
      const room = await find(params.code, caller, call);
      const { seq, ...answer } = await room.ask(caller.playerId, requestOf(body, caller), body.id);
      if (answer.refusal) throw refusalError(answer);
      return { seq };
    };
  }

  function settingsOf(asked: Received<'openRoom'>['body']) {
    const level = asked.level ?? usualLevel(asked.game, asked.variant);
    return checkSettings(games, { ...asked, level }, store.now());
  }

  /** Two who ask at once must not each open a room. */
  let matching: Promise<unknown> = Promise.resolve();

  return {
    addGuest: ({ body }) => addGuest(store, body.name),
    listedRooms: async () => ({ rooms: await listedRooms(store, LIMITS.pageSize) }),

    async openRoom({ body }, caller, { address }) {
      const settings = settingsOf(body);
      await limit.count('rooms', address);
      return { code: await openRoom(store, games, caller, settings) };
    },

    async quickMatch({ body }, caller, { address }) {
      const settings = settingsOf({ ...body, mode: body.mode ?? MODES[0], isListed: true });
      const wanted = { ...settings, mode: body.mode, level: body.level && settings.level };
      const matched = matching.then(async () => {
        const code = await joinWaitingRoom(rooms, caller, wanted);
        if (code) return code;
        await limit.count('rooms', address);
        return openRoom(store, games, caller, settings);
      });
      matching = matched.catch(() => undefined);
      return { code: await matched };
    },

    async room({ params }, caller, call) {
      const room = await find(params.code, caller, call);
      return room.read((copy) => copy.viewFor(caller?.playerId ?? null) as Answer<'room'>);
    },

    async roomEvents({ params }, caller, call) {
      const room = await find(params.code, caller, call);
      const { code } = room;
      const person = caller?.playerId ?? null;
      const { stream, lastSeq } = call.openStream();
      const isSeated = person !== null && room.known?.presenceOf(person) === 'here';
      const keys = { server: '', address: call.address, player: caller?.playerId };
      stream.onClose(streams.add({ ...keys, room: isSeated ? undefined : code }));
      if (isTemporary) stream.add(TEMPORARY);
      const follower = { id: randomId(), person, stream };
      await room.follow(follower, { code, person, lastSeq, cost: call.cost });
      return '';
    },

    async move({ params, body }, caller, call) {
      const room = await find(params.code, caller, call);
      const { refusal, seq } = await room.ask(caller.playerId, { type: 'move', ...body });
      if (refusal === 'too-many-moves') throw refusalError({ refusal });
      return { refusal, seq };
    },

    joinRoom: command((_, caller) => joining(caller)),
    leaveRoom: command(() => ({ type: 'leave' })),
    beginTry: command(() => ({ type: 'begin' })),
    startRound: command(() => ({ type: 'start' })),
    endRound: command(() => ({ type: 'end' })),
    react: command<Received<'react'>>(({ reaction }) => ({ type: 'react', reaction })),
    changeRoom: command<Received<'changeRoom'>>(({ settings }) => ({ type: 'change', settings })),
    removePlayer: command<Received<'removePlayer'>>(({ player }) => ({ type: 'remove', player })),
    addComputer: command<Received<'addComputer'>>(({ pace }) => ({ type: 'addComputer', pace })),

    async roomRecord({ params: { code, round, player } }, caller, call) {
      const room = await find(code, caller, call);
      const record = await room.read(({ room }) => room.record(round, player));
      return { record } as Answer<'roomRecord'>;
    },

    async roomResults({ params }, caller, call) {
      const room = await find(params.code, caller, call);
      return room.read((copy) => {
        const { you, host } = copy.viewFor(caller.playerId);
        if (you === null || you !== host) throw refusalError({ refusal: 'not-host' });
        return resultsCsv(copy);
      });
    },
  };
}
