import { expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { ROOM_LIMITS } from '../../../src/core/room/limits.ts';
import { LIMITS } from '../../../src/protocol/limits.ts';
import { RATES } from '../../../src/server/api/rates.ts';
import { STREAMS } from '../../../src/server/api/stream-counts.ts';
import { serveRooms } from '../../../src/server/serve.ts';
import { Device } from '../../support/api.ts';
import { unfoundSets } from '../../support/cards.ts';
import { freshSqlite } from '../../support/databases.ts';
import { claimIn, gameOf, guestOf, Member, startRooms } from '../../support/rooms.ts';

const STRICT = { rateFactor: 0.01 };
const allowed = (rate: keyof typeof RATES) => range(RATES[rate].points * STRICT.rateFactor);
const SET = { body: { game: 'set', mode: 'shared' } };

/** For a limit that would take too long to reach. */
function lower<Limits>(limits: Limits, key: keyof Limits, value: number): void {
  const before = limits[key];
  Object.assign(limits, { [key]: value });
  onTestFinished(() => void Object.assign(limits, { [key]: before }));
}

it('fits a class behind one address, and seats no more than a room holds', async () => {
  const server = await startRooms();
  const names = range(ROOM_LIMITS.players).map(() => 'Pupil');
  const pupils = await gameOf(server, names, { mode: 'race', level: 'puzzle' });
  const sets = unfoundSets((await pupils[0].look()).view).slice(0, 2);
  // One stream is followed. Forty would only keep this process busy with reading them.
  const followed = await pupils[0].follow();
  async function play(pupil: Member) {
    expect(await new Member(pupil.device, 'TYPO').refusal('room')).toMatch(/^404/);
    const stream = await pupil.send('roomEvents');
    expect(stream.status).toBe(200);
    for (const cards of sets) expect(await pupil.move({ type: 'claim', cards })).toBeNull();
    return stream;
  }
  const streams = await Promise.all(pupils.slice(0, 40).map(play));
  await Promise.all(streams.map(({ body }) => body.cancel()));
  await followed.reaches((await pupils[0].look()).seq);
  const { players } = followed.view;
  expect(players.filter(({ score }) => score === sets.length)).toHaveLength(40);
  expect(new Set(players.map(({ name }) => name)).size).toBe(ROOM_LIMITS.players);

  const late = new Member(await guestOf(server, 'Late'), pupils[0].code);
  expect(await late.refusal('joinRoom')).toMatch(/^409 full/);
  expect((await late.follow()).view.you).toBeNull();
});

it('tells an address that guesses of no room but its own', async () => {
  const server = await startRooms(undefined, STRICT);
  const ada = await Member.open(await guestOf(server, 'Ada'));
  const stranger = await guestOf(server, 'Bo');
  const typed = new Member(server.guest, ada.code.toLowerCase().replace(/^.../, '$&-'));
  for (const _ of range(10)) await typed.look();
  const guess = new Member(stranger, '2222222');
  for (const _ of allowed('guesses')) expect(await guess.refusal('room')).toMatch(/^404/);

  for (const member of [guess, typed, new Member(stranger, ada.code)]) {
    for (const route of ['room', 'roomEvents'] as const) {
      expect(await member.refusal(route)).toMatch(/^429 .*wrong room codes/);
    }
  }
  expect(await new Member(stranger, ada.code).refusal('joinRoom')).toMatch(/^429/);
  await server.skip(5 * 60_000);
  expect((await ada.look()).you).toBe(1);
});

it('limits the guests, rooms and moves of an address or a player', async () => {
  const server = await startRooms(undefined, STRICT);
  const [ada] = await gameOf(server, allowed('guests').map(String));
  const guest = { body: { name: 'One more' } };
  expect(await server.guest.refusal('addGuest', guest)).toMatch(/^429 .*new guests/);
  for (const _ of allowed('rooms').slice(1)) await ada.device.ask('openRoom', SET);
  expect(await ada.device.refusal('openRoom', SET)).toMatch(/^429 .*new rooms/);
  const move = (id) => ada.refusal('move', { id: `${id}`, action: { type: 'more' } });
  for (const id of allowed('player')) await move(id);
  expect(await move('last')).toMatch(/^429 .*requests from one player/);
});

it("limits a maker's rooms, a server's rooms, and a room's moves and events", async () => {
  const server = await startRooms();
  const [ada, bo] = await gameOf(server, ['Ada', 'Bo']);
  for (const _ of range(LIMITS.roomsOfMaker - 1)) await ada.device.ask('openRoom', SET);
  expect(await ada.device.refusal('openRoom', SET)).toMatch(/^409 too-many-rooms: A player/);
  lower(LIMITS, 'rooms', LIMITS.roomsOfMaker);
  expect(await bo.device.refusal('openRoom', SET)).toMatch(/^409 too-many-rooms: This server/);

  lower(LIMITS, 'roomEvents', 1);
  lower(ROOM_LIMITS, 'moves', 1);
  expect(await ada.refusal('react', { reaction: 'nice' })).toMatch(/^409 worn-out/);
  expect(await ada.move(claimIn(await ada.look()))).toBeNull();
  const move = { id: '2', action: claimIn(await ada.look()) };
  expect(await ada.refusal('move', move)).toMatch(/^409 too-many-moves/);
});

it('limits streams, and lets a player in when spectators have filled their room', async () => {
  const server = await startRooms(undefined, STRICT);
  const device = await guestOf(server, 'Ada');
  const [ada, other] = [await Member.open(device), await Member.open(device)];
  lower(STREAMS.room, 'most', 3);
  const watchers = await Promise.all(range(3).map(() => ada.spectator.follow()));
  expect(await ada.spectator.refusal('roomEvents')).toMatch(/^429 .*watch one room/);
  await ada.follow();
  expect(await ada.refusal('roomEvents')).toMatch(/^429 .*for one player/);
  await other.spectator.follow();
  expect(await other.spectator.refusal('roomEvents')).toMatch(/^429 .*from one address/);
  await watchers[0].close();
  await vi.waitFor(() => ada.spectator.follow());
});

it("takes a guest's token for rooms alone, and only a plain name", async () => {
  const server = await startRooms();
  const guest = await guestOf(server, 'Ada');
  expect(await guest.refusal('account')).toMatch(/^401/);
  expect(await guest.refusal('startGame', SET)).toMatch(/^401/);
  await server.guest.join('Ada');
  for (const name of ['\x1b[2J', 'a\nb', '\u202eab', ' ', 'x'.repeat(25)]) {
    expect(await server.guest.refusal('addGuest', { body: { name } })).toMatch(/^400 .*A name/);
  }
});

it('has no accounts or rankings on a server for rooms alone', async () => {
  const options = { host: '127.0.0.1', port: 0, webFolder: 'dist/web', version: '0' };
  const { url, stop } = await serveRooms({ ...options, database: await freshSqlite() });
  onTestFinished(stop);
  const guest = new Device((path, init) => fetch(new URL(path, url), init));
  await (await Member.open(await guestOf({ guest }, 'Ada'))).follow();
  expect(await guest.refusal('join', { body: { name: 'Ada' } })).toMatch(/^404/);
  expect(await guest.refusal('rankings')).toMatch(/^404/);
  expect(await guest.refusal('ratings', { params: SET.body })).toMatch(/^404/);
  const { paths } = await (await guest.fetch('/api/openapi.json')).json();
  for (const path in paths) expect(path).toMatch(/v1\/(guests|rooms|quick-matches)/);
});
