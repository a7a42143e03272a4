import { expect, it } from 'vitest';
import { ROOM_LIMITS } from '../../../src/core/room/limits.ts';
import { DAY_MS } from '../../../src/protocol/days.ts';
import { LIMITS } from '../../../src/protocol/limits.ts';
import { copyDatabase } from '../../../src/server/database/copy.ts';
import { describeOnEachEngine, freshSqlite } from '../../support/databases.ts';
import {
  gameOf,
  guestOf,
  Member,
  startRooms,
  storedEvents,
  takeAllSets,
} from '../../support/rooms.ts';

const GONE = /^404 not-found/;

describeOnEachEngine('the life of a room', (fresh) => {
  it('ends a game that was left, though nobody looks, and clears its room later', async () => {
    const first = await startRooms(await fresh());
    const [ada] = await gameOf(first, ['Ada', 'Bo']);
    await first.rooms.stop();
    const server = await first.another();
    await server.skip(ROOM_LIMITS.idleMs);
    expect((await storedEvents(server.db, ada.code)).at(-1).type).toBe('expired');

    const watcher = await ada.at(server).spectator.follow();
    expect(watcher.view.phase).toBe('over');
    await server.skip(LIMITS.idleRoomMs);
    await watcher.ended;
    expect(await ada.refusal('startRound')).toMatch(GONE);
    expect(await ada.at(server).refusal('room')).toMatch(GONE);
    expect(await storedEvents(server.db, ada.code)).toEqual([]);
  });

  it('clears an empty room soon, and keeps one that its player follows', async () => {
    const server = await startRooms(await fresh());
    const device = await guestOf(server, 'Ada');
    const [left, kept] = [await Member.open(device), await Member.open(device)];
    await kept.follow();
    await left.ask('leaveRoom');
    await server.skip(LIMITS.emptyRoomMs);
    expect(await left.refusal('room')).toMatch(GONE);
    await server.skip(2 * LIMITS.idleRoomMs);
    expect((await kept.look()).players).toMatchObject([{ isAway: false }]);
  });

  it('keeps an open race until its time, and its results for two weeks more', async () => {
    const server = await startRooms(await fresh());
    const closesAt = server.clock.now + 7 * DAY_MS;
    const [host] = await gameOf(server, ['Teacher'], { mode: 'race', level: 'puzzle', closesAt });
    await server.skip(6 * DAY_MS);
    const pupil = await host.bring(await guestOf(server, 'Pupil'));
    await pupil.ask('beginTry');
    await takeAllSets(pupil);
    expect(await pupil.refusal('beginTry')).toMatch(/^409 one-try/);

    await server.skip(LIMITS.closedRaceMs);
    const restored = await startRooms(await freshSqlite(), { clock: server.clock });
    await copyDatabase(server.db, restored.db);
    const csv = await (await host.at(restored).send('roomResults')).text();
    expect(csv).toMatch(/\nPupil,1,.*,finished,1,6,.*\nTeacher,1,.*,waiting,/);

    await server.skip(DAY_MS);
    expect(await host.refusal('room')).toMatch(GONE);
    await server.skip(LIMITS.idleGuestMs);
    expect(await host.refusal('joinRoom')).toMatch(/^401/);
  });
});

it("plays the computer's moves by the clock", async () => {
  const server = await startRooms(await freshSqlite());
  const ada = await Member.open(await guestOf(server, 'Ada'), {
    game: 'mines',
    level: 'easy',
    mode: 'race',
  });
  await ada.ask('addComputer', { pace: 'expert' });
  await ada.ask('startRound');
  await server.rooms.stop();
  // A server that comes to the room after its countdown has no timer left over from that.
  server.clock.now += ROOM_LIMITS.countdownMs;
  const stream = await ada.at(await server.another()).follow();
  const { score } = stream.view.players[1];
  await expect.poll(() => stream.view.players[1].score).toBeGreaterThan(score);
});
