import { expect, onTestFinished, test } from 'vitest';
import { parseInvitation } from '../../src/online/rooms/address.ts';
import { HOST_GONE_MS } from '../../src/online/rooms/room-feed.ts';
import { Rooms } from '../../src/online/rooms/rooms.ts';
import { createSpotHost } from '../../src/server/local/spot-host.ts';
import { RoomControls } from '../../src/ui/shared/rooms/room-controls.ts';
import { describeRoom } from '../../src/ui/shared/rooms/words.ts';
import { unfoundSets } from '../support/cards.ts';
import { FakeClock } from '../support/clock.ts';
import { freshHome } from '../support/command.ts';
import { findSet, noticesOf } from '../support/players.ts';
import { device, member, startClub } from './club.ts';

const SHARED_SET = { game: 'set', mode: 'shared', level: 'untimed' };
const COOP = { game: 'mines', mode: 'shared', level: 'beginner' };

const roomsOf = ({ player, leaderboard } = device()) => new Rooms(player, leaderboard);
const scoresIn = ({ view }) => view.players.map(({ score }) => score);
const isMove = ({ url }) => url.endsWith('/moves');

function closedLater(visit) {
  onTestFinished(() => visit.close());
  return visit;
}

/** Ana, who has an account, hosts a game with Bo, who is a guest. */
async function playing(game = SHARED_SET) {
  const club = await startClub();
  const [host, guest] = [roomsOf(await member(club)), roomsOf()];
  const ana = closedLater(await host.open(game, {}));
  const address = await guest.locate(`Come and play: ${ana.remote.link}!`);
  const bo = closedLater(await guest.join(address, 'Bo'));
  await ana.send({ type: 'start' });
  club.aheadMs += 3000;
  await ana.send({ type: 'react', reaction: 'ready' });
  await expect.poll(() => bo.session).toBeDefined();
  return { club, ana, bo, address, guest };
}

test('of two who claim one set, the slower is told who was quicker', async () => {
  const { ana, bo } = await playing();
  const claim = { type: 'claim', cards: unfoundSets(ana.view.view)[0] };
  await bo.session.seat.act(claim);
  expect(await ana.session.seat.act(claim)).toEqual({ ok: false, code: 'taken' });
  expect(ana.session.room.messageWith('')).toBe('Bo was quicker.');
  expect(scoresIn(ana)).toEqual([0, 1]);
});

test('a flag shows before its answer, and a move whose answer is lost applies once', async () => {
  const { club, ana, bo } = await playing(COOP);
  const { seat } = ana.session;
  await seat.act({ type: 'open', cell: seat.frame.view.start });
  let losses = 2;
  club.meddle = async (request, pass) => {
    const answer = await pass();
    return isMove(request) && losses-- > 0 ? new Response('', { status: 502 }) : answer;
  };
  const cell = seat.frame.view.tiles.indexOf('.');
  const flagged = seat.act({ type: 'flag', cell });
  expect(seat.frame.view.tiles[cell]).toBe('F');
  expect(await flagged).toEqual({ ok: true });
  expect(seat.frame.step).toBe(2);
  await expect.poll(() => bo.session.room.marksAt(cell)?.flag.name).toBe('Ana');
});

test('a player who was asleep, or whose program ended, is back in their seat with the game stored', async () => {
  const { ana, bo, address, guest } = await playing();
  await findSet(bo.session);
  bo.link.sleep();
  await findSet(ana.session);
  bo.link.wake();
  await expect.poll(() => scoresIn(bo)).toEqual([1, 1]);
  await bo.close();
  while (ana.view.phase === 'playing') await findSet(ana.session);

  const { history } = guest.player;
  const again = roomsOf(device(history));
  expect(await again.mine()).toMatchObject([address]);
  expect(await again.comeBack(address, 'Cy')).toBeUndefined();
  const back = closedLater(await again.comeBack(await again.locate(address.code.toLowerCase())));
  await back.stored;
  expect(await history.summaries({ limit: 5 })).toMatchObject([{ measures: { place: 2 } }]);
  await back.leave();
  expect(await again.mine()).toEqual([]);
});

test('a move that waited out its game is not played in the next', async () => {
  const { club, ana, bo } = await playing(COOP);
  club.meddle = (request, pass) => (isMove(request) ? new Response('', { status: 502 }) : pass());
  const opened = bo.session.seat.act({ type: 'open', cell: bo.view.view.start });
  await ana.send({ type: 'end' });
  await ana.send({ type: 'start' });
  expect(await opened).toEqual({ ok: false, code: 'unsent' });
});

test('one who leaves a room that cannot be told is told so, and keeps the way back', async () => {
  const { club, bo, guest } = await playing();
  club.meddle = () => new Response('', { status: 502 });
  await bo.leave();
  expect(noticesOf(guest.player)).toEqual([expect.stringContaining('still has your seat')]);
  expect(await guest.mine()).toHaveLength(1);
});

/** Lets a second pass at each look, so that a client with this clock goes on trying. */
const statusAsTimePasses = (controls: RoomControls, clock: FakeClock) =>
  expect.poll(() => {
    clock.advance(1000);
    return controls.status;
  });

test('a guest is told when the host has quit, and is back if the host returns', async () => {
  const host = createSpotHost({
    folder: freshHome(),
    port: 0,
    webFolder: 'dist/web',
    version: '0',
  });
  onTestFinished(() => host.stop());
  const { player, leaderboard } = device();
  const ana = await new Rooms(player, leaderboard, host).open(SHARED_SET, { name: 'Ana' });
  const clock = new FakeClock();
  const bo = closedLater(await roomsOf(device(undefined, clock)).join(ana.remote, 'Bo'));
  const controls = new RoomControls(bo, {});
  await bo.send({ type: 'react', reaction: 'hello' });
  await ana.close();

  await host.stop();
  await expect.poll(() => controls.status).toMatch(/^Reconnecting/);
  const lostAt = clock.now();
  await statusAsTimePasses(controls, clock).toBe('The host has quit, or is out of reach.');
  expect(clock.now() - lostAt).toBeGreaterThanOrEqual(HOST_GONE_MS);
  expect(await bo.send({ type: 'leave' })).toBe('unsent');

  bo.link.sleep();
  bo.link.wake();
  await host.resume(ana.remote.server);
  await statusAsTimePasses(controls, clock).toBe('Waiting for Ana to start.');
});

test("a leaderboard's room is waited for, however long its server is down", async () => {
  const club = await startClub();
  const clock = new FakeClock();
  const ana = closedLater(await roomsOf(await member(club, 'Ana', clock)).open(SHARED_SET, {}));
  await ana.send({ type: 'react', reaction: 'hello' });
  club.meddle = () => new Response('', { status: 502 });
  ana.link.wake();
  for (let waitedMs = 0; waitedMs <= 2 * HOST_GONE_MS; waitedMs += 3000) {
    const seen = await new Promise((resolve) => {
      ana.link.subscribe(() => resolve(ana.link.connection));
      clock.advance(3000);
    });
    expect(seen).toBe('reconnecting');
  }
});

test('leaving an open race is not said to end it, even to its first entrant', async () => {
  const rooms = roomsOf(await member(await startClub()));
  const race = { ...COOP, mode: 'race', closesAt: Date.now() + 3_600_000 };
  const ana = closedLater(await rooms.open(race, {}));
  await ana.send({ type: 'start' });
  await ana.send({ type: 'begin' });
  await new RoomControls(ana, {}).actions.at(-1).run();
  expect(noticesOf(ana.player)).toEqual(['Press again to leave. It counts as last place.']);
});

test('one who watches can take a seat, and one who is removed is told', async () => {
  const { ana, address } = await playing();
  const cy = closedLater(await roomsOf().watch(address));
  const controls = new RoomControls(cy, {});
  expect(controls.status).toBe('You are watching.');
  await cy.remote.sitDown('Cy');
  expect(controls.status).toBe('This game has begun. You are in the next one.');
  await ana.send({ type: 'remove', player: cy.view.you });
  await expect.poll(() => controls.status).toBe('The host has removed you from this room.');
  expect(controls.actions.map(({ id }) => id)).toEqual(['leave']);
});

test('a wrong code, a locked room and a game that cannot be played each say why', async () => {
  const { ana, address } = await playing();
  const rooms = roomsOf();
  await expect(rooms.join({ ...address, code: '2222222' }, 'Cy')).rejects.toThrow(/no room/i);
  await expect(rooms.locate('2222222')).rejects.toThrow('Use its link');
  await ana.send({ type: 'change', settings: { isLocked: true } });
  await expect(rooms.join(address, 'Cy')).rejects.toThrow('The host has locked this room');
  await ana.send({ type: 'end' });
  const change = ana.send({ type: 'change', settings: { variant: 'memory' } });
  await expect(change).rejects.toThrow('Race instead');
});

test("an account's token goes to no other server", async () => {
  const [own, other] = [await startClub(), await startClub()];
  const ana = await member(own);
  const { token } = await ana.membership.account();
  const host = closedLater(await roomsOf(await member(other, 'Bo')).open(SHARED_SET, {}));
  const seen = [];
  other.meddle = (request, pass) => seen.push(request.headers.get('Authorization')) && pass();
  const { view } = closedLater(await roomsOf(ana).join(host.remote));
  expect(view.players[1].name).toBe('Ana');
  expect(seen).not.toContain(`Bearer ${token}`);
});

test.each([
  ' <https://games.example/#/room/abc-2345>. ',
  'games.example/#/room/ABC2345',
  '\ufeffhttps://games.example/%23/room/ABC2345\r\n',
])('%j is read as a link', (typed) => {
  expect(parseInvitation(typed)).toEqual({ server: 'https://games.example', code: 'ABC2345' });
});

test('one who gives up is still counted at the door', async () => {
  const { ana, bo } = await playing();
  await bo.session.seat.act({ type: 'resign' });
  await ana.send({ type: 'change', settings: { isLocked: true } });
  expect(describeRoom(ana.view)).toMatch(/2 players so far.*It is locked/);
  await bo.leave();
  await expect.poll(() => describeRoom(ana.view)).toContain('1 player so far');
});

test('a listed open race is never called unrated while it may yet be rated', async () => {
  const open = { ...SHARED_SET, mode: 'race', isListed: true, closesAt: Date.now() + 3_600_000 };
  const ana = closedLater(await roomsOf(await member(await startClub())).open(open, {}));
  await ana.send({ type: 'start' });
  expect(new RoomControls(ana, {}).tags).toContain('listed, rated if only accounts enter');
});

test("an account's seat is not offered once the device has left the leaderboard", async () => {
  const rooms = roomsOf(await member(await startClub()));
  await (await rooms.open(SHARED_SET, {})).close();
  expect(await rooms.mine()).toHaveLength(1);
  await rooms.leaderboard.membership.leave();
  expect(await rooms.mine()).toEqual([]);
});
