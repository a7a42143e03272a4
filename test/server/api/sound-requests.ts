import { ROOM_LIMITS } from '../../../src/core/room/limits.ts';
import { DAY_MS } from '../../../src/protocol/days.ts';
import type { RouteName } from '../../../src/protocol/routes.ts';
import { type Device, type Parts, turnOf } from '../../support/api.ts';
import { minesRecord, setRecord } from '../../support/records.ts';
import { Member, type RoomServer } from '../../support/rooms.ts';

/** Each is asked for anew, since a turn's number and a command's id are good only once. */
export type SoundRequest = () => Parts | Promise<Parts>;

const RANKING = {
  board: 'daily',
  deal: 'safe',
  period: '30d',
  day: '2030-01-01',
  page: 1,
  limit: 5,
};
const RACE = { game: 'set', mode: 'race', level: 'easy', variant: 'ultra', isListed: true };

/** Requests that each route would take, or refuse only after its checks. Ada hosts every room. */
export async function soundRequests(
  server: RoomServer,
  ada: Device,
): Promise<Record<RouteName, SoundRequest[]>> {
  const lobby = await Member.open(ada, RACE);
  const table = await Member.open(ada);
  const board = await Member.open(ada, { game: 'mines', level: 'expert' });
  const over = await Member.open(ada);
  for (const room of [table, board, over]) await room.ask('startRound');
  await server.skip(ROOM_LIMITS.countdownMs);
  await over.ask('endRound');
  const mines = await ada.start({ game: 'mines', level: 'expert' });
  const set = await ada.start();
  const { id: result } = await ada.upload(setRecord());
  const settings = { ...RACE, closesAt: server.clock.now + DAY_MS };

  let commands = 0;
  const to =
    ({ code }: Member, body = {}) =>
    () => ({ params: { code }, body: { id: `${commands++}`, ...body } });
  const about =
    ({ code }: Member) =>
    () => ({ params: { code } });
  const sending = (body: object) => () => ({ body });
  const nothing = [() => ({})];
  const headers = { 'last-event-id': '2' };

  return {
    join: [sending({ name: 'Bo', device: 'browser' })],
    account: nothing,
    rename: [sending({ name: 'Ada' })],
    deleteAccount: nothing,
    makeCode: nothing,
    link: [sending({ name: 'Ada', code: 'ABCD-EFGH', device: 'terminal' })],
    makePhrase: nothing,
    recover: [sending({ name: 'Ada', phrase: 'apple '.repeat(8), token: 'a'.repeat(32) })],
    revoke: [() => ({ params: { id: 'id' } })],
    upload: [sending(minesRecord()), sending(setRecord({ level: 'puzzle' }))],
    record: [() => ({ params: { id: result } })],
    rankings: nothing,
    ranking: [() => ({ params: { game: 'mines', level: 'medium' }, query: RANKING })],
    startGame: [sending({ game: 'mines', level: 'easy', deal: 'safe', daily: false })],
    openGames: nothing,
    game: [() => ({ params: { id: set.id } })],
    takeTurn: [
      async () =>
        turnOf(await ada.look(mines), { type: 'open', cell: 0 }, { type: 'chord', cell: 1 }),
      async () =>
        turnOf(await ada.look(set), { type: 'pick', card: 0 }, { type: 'claim', cards: [0, 1, 2] }),
    ],
    addGuest: [sending({ name: 'Bo' })],
    openRoom: [sending(settings), sending({ game: 'mines', mode: 'shared', level: 'easy' })],
    listedRooms: nothing,
    quickMatch: [sending(RACE)],
    room: [about(table)],
    roomEvents: [() => ({ params: { code: table.code }, headers })],
    joinRoom: [to(lobby)],
    leaveRoom: [to(lobby)],
    move: [
      to(table, { action: { type: 'claim', cards: [0, 1, 2] } }),
      to(board, { action: { type: 'flag', cell: 0 } }),
    ],
    beginTry: [to(lobby)],
    react: [to(table, { reaction: 'nice' })],
    startRound: [to(lobby)],
    endRound: [to(table)],
    changeRoom: [to(lobby, { settings }), to(board, { settings: { hidesScores: true } })],
    removePlayer: [to(table, { player: 2 })],
    addComputer: [to(lobby, { pace: 'easy' })],
    roomRecord: [() => ({ params: { code: over.code, round: '1', player: '1' } })],
    roomResults: [about(over)],
    ratings: [() => ({ params: { game: 'set', mode: 'race' }, query: { page: 1, limit: 5 } })],
  };
}
