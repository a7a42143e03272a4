import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/numbers.ts';
import { ROOM_LIMITS } from '../../src/core/room/limits.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { MOST_REPLAYED } from '../../src/server/rooms/resuming.ts';

const EXPERT = { game: 'mines', mode: 'race', level: 'expert' };
/** The largest and densest board that a room takes. */
const HARDEST = { ...EXPERT, level: '50x50x625' };
/** About as many as fifty racers make on Expert. */
const LONG_GAME = 10_000;

/** For each route of rooms, the requests that cost it most. `padding` fills a body. */
export function worstRoomCases({ ask, insertMany, padding, lastToken, lastPage }) {
  const guest = async () => ({ token: (await ask('addGuest', { body: { name: 'Ada' } })).token });

  /** Gives the parts of a request by its host, with a full body. */
  async function room(players, settings = EXPERT, body = {}) {
    const host = await guest();
    const params = await ask('openRoom', { ...host, body: settings });
    for (const _ of range(players - 1)) {
      await ask('joinRoom', { ...(await guest()), params, body: {} });
    }
    return { ...host, params, body: { ...padding, ...body } };
  }

  const full = (body) => () => room(ROOM_LIMITS.players, EXPERT, body);
  const withFreeSeat = (body) => room(ROOM_LIMITS.players - 1, EXPERT, body);

  async function started(settings = EXPERT, body = {}) {
    const host = await room(ROOM_LIMITS.players, settings, body);
    await ask('startRound', { ...host, body: {} });
    return host;
  }

  /** A game with so many events, of which the server has few in memory, as after a restart. */
  async function longGame(events) {
    const { token, params } = await started();
    await sleep(ROOM_LIMITS.countdownMs);
    const { view } = await ask('room', { token, params });
    const action = { type: 'open', cell: view.start };
    const { seq } = await ask('move', { token, params, body: { id: 'first', action } });
    const cell = (await ask('room', { token, params })).view.tiles.indexOf('.');
    const move = "json_object('type', iif(n % 2, 'unflag', 'flag'), 'cell', cast(? as integer))";
    const fields = "'type', 'moved', 'by', 1, 'id', '' || n, 'atMs', 60000, 'at', ?";
    const event = `json_object('seq', ${seq + 1} + n, ${fields}, 'move', ${move})`;
    const insert = `insert into room_events select ?, ${seq + 1} + n, ${event}, null from numbers`;
    insertMany(events - seq, insert, params.code, Date.now(), cell);
    return { token, params };
  }

  async function fullList() {
    for (const _ of range(LIMITS.pageSize)) await room(1, { ...EXPERT, isListed: true });
    return {};
  }

  return {
    addGuest: { '1 MB': () => ({ body: { ...padding, name: 'Ada' } }) },
    openRoom: { '1 MB': async () => ({ ...(await guest()), body: { ...padding, ...EXPERT } }) },
    listedRooms: { full: fullList },
    quickMatch: { '1 MB': async () => ({ ...(await guest()), body: { ...padding, ...EXPERT } }) },
    room: { 'long, not in memory': () => longGame(LONG_GAME) },
    roomEvents: {
      'longest replay': async () => ({
        ...(await longGame(MOST_REPLAYED)),
        headers: { 'last-event-id': '1' },
      }),
    },
    joinRoom: { '1 MB': async () => ({ ...(await withFreeSeat()), ...(await guest()) }) },
    leaveRoom: { '1 MB': full() },
    move: { '1 MB': full({ id: '1', action: { type: 'resign' } }) },
    beginTry: { '1 MB': () => started({ ...EXPERT, closesAt: Date.now() + 60_000 }) },
    react: { '1 MB': full({ reaction: 'hello' }) },
    startRound: { 'hardest deal': () => room(ROOM_LIMITS.players, HARDEST) },
    endRound: { '1 MB': () => started() },
    changeRoom: { '1 MB': full({ settings: { isListed: true } }) },
    removePlayer: { '1 MB': full({ player: 2 }) },
    addComputer: { '1 MB': () => withFreeSeat({ pace: 'expert' }) },
    roomRecord: {
      async long() {
        const { token, params } = await longGame(LONG_GAME);
        await ask('endRound', { token, params, body: {} });
        return { params: { ...params, round: 1, player: 1 } };
      },
    },
    roomResults: {
      async 'most rounds'() {
        const { token, params } = await room(ROOM_LIMITS.players, { game: 'set', mode: 'race' });
        for (const _ of range(ROOM_LIMITS.rounds)) {
          for (const route of ['startRound', 'endRound'])
            await ask(route, { token, params, body: {} });
        }
        return { token, params };
      },
    },
    ratings: {
      'last page and rank'() {
        const rated = "id, 'set', 'race', 25, 8, abs(random()) % 2000, 1";
        insertMany(1, `insert or ignore into ratings select ${rated} from players`);
        return { token: lastToken, params: { game: 'set', mode: 'race' }, query: lastPage };
      },
    },
  };
}
