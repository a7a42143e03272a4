import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { LIMITS } from '../../../src/protocol/limits.ts';
import {
  describeOnEachEngine,
  describeOnPostgres,
  freshPostgres,
  freshSqlite,
} from '../../support/databases.ts';
import { startServe } from '../../support/leaderboard.ts';
import { describeBehindProxy, startBehindProxy } from '../../support/proxy.ts';
import { claimIn, gameOf, guestOf, Member, startRooms } from '../../support/rooms.ts';

const whoIsAway = async (member: Member) =>
  (await member.look()).players.filter(({ isAway }) => isAway).map(({ name }) => name);

describeOnEachEngine("a room's stream", (fresh) => {
  it('resumes at another server with each change that it missed', async () => {
    const one = await startRooms(await fresh());
    const [ada] = await gameOf(one, ['Ada', 'Bo'], { mode: 'race' });
    const stream = await ada.follow();
    await stream.close();
    const { seq } = stream.view;
    for (const _ of range(3)) await ada.move(claimIn(await ada.look()));

    stream.text = '';
    await stream.connect(ada.at(await one.another()));
    await stream.reaches(seq + 3);
    expect(stream.text.match(/(?<=^id: )\d+/gm)).toEqual([1, 2, 3].map((n) => `${seq + n}`));
    expect(stream.text).not.toContain('"room"');
    expect(stream.view).toEqual(await ada.look());

    for (const lastId of ['0', '999999', 'x']) {
      const { body } = await ada.send('roomEvents', {}, { 'last-event-id': lastId });
      const { value } = await body.getReader().read();
      expect(`${Buffer.from(value)}`).toContain(`id: ${seq + 3}\ndata: {"room"`);
    }
  });

  it('tells who is away, whichever server they were on, and never a script', async () => {
    const one = await startRooms(await fresh());
    const two = await one.another();
    const [ada, bo] = await gameOf(one, ['Ada', 'Bo']);
    const [here, there] = [await bo.follow(), await bo.at(two).follow()];
    await here.close();
    await one.skip(5000);
    expect(await whoIsAway(ada)).toEqual([]);

    // The second server stops renewing its streams, as one that has been killed does.
    await one.skip(15_000);
    expect(await whoIsAway(ada)).toEqual(['Bo']);
    await two.skip(0);
    await expect.poll(() => whoIsAway(ada)).toEqual([]);

    await there.close();
    await expect.poll(() => two.skip(3000).then(() => whoIsAway(ada))).toEqual(['Bo']);
    await here.connect(bo);
    expect(await whoIsAway(ada)).toEqual([]);
  });
});

it('drops a reader who falls behind, and keeps the others up to date', async () => {
  const server = await startRooms();
  const [ada] = await gameOf(server, ['Ada']);
  const quick = await ada.follow();
  const slow = connect(Number(new URL(server.url).port), '127.0.0.1');
  onTestFinished(() => void slow.destroy());
  slow.write(`GET /api/v1/rooms/${ada.code}/events HTTP/1.1\r\nHost: x\r\n\r\n`);
  await once(slow, 'readable');

  // The system's own buffers hold megabytes, which would take moves too long to fill.
  const { audience } = server.rooms.held(ada.code);
  const padding = `: ${'x'.repeat(LIMITS.unreadBytes / 2)}\n\n`;
  expect(audience.size).toBe(2);
  for (let sent = 0; audience.size === 2 && sent < 500; sent++) {
    quick.text = '';
    audience.sendAll(padding);
    await expect.poll(() => quick.text.length, { interval: 1 }).toBe(padding.length);
  }
  expect(audience.size).toBe(1);
  await quick.reaches((await ada.ask('move', { id: '1', action: claimIn(quick.view) })).seq);
  expect(quick.view.players[0].score).toBe(1);
});

describeOnPostgres('two servers', () => {
  it('tell each other of an event without waiting for a poll', async () => {
    const database = await freshPostgres();
    const one = await startRooms(database);
    const two = await one.another();
    for (const { rooms } of [one, two]) rooms.listen(database);
    const ada = await Member.open(await guestOf(one, 'Ada'));
    const stream = await ada.at(two).spectator.follow();
    let isLocked = false;
    // Each must first have connected, and a notice that comes before then is lost.
    async function isHeard() {
      isLocked = !isLocked;
      await ada.ask('changeRoom', { settings: { isLocked } });
      return stream.views.length > 1;
    }
    await expect.poll(isHeard).toBe(true);
  });
});

it('ends its streams when it is told to stop, and a restart has the room as it was', async () => {
  const flags = ['--database', await freshSqlite()];
  const server = await startServe(flags);
  const ada = await Member.open(await guestOf(server, 'Ada'));
  const stream = await ada.follow();
  const stopped = server.stop();
  await stream.ended;
  expect(await stopped).toBe(0);
  expect(server.output.stderr).not.toContain('failed');
  expect(await ada.at(await startServe(flags)).look()).toEqual(stream.view);
});

describeBehindProxy("the manual's proxy recipe", () => {
  it('passes each event on at once, and the end of a stream back', async () => {
    const proxy = await startBehindProxy();
    const ada = await Member.open(await guestOf(proxy, 'Ada'));
    const bo = await ada.bring(await guestOf(proxy, 'Bo'));
    const [stream, other] = [await ada.follow(), await bo.follow()];
    await other.close();
    await ada.ask('startRound');
    await expect.poll(() => stream.view.phase).toBe('playing');
    await stream.reaches((await ada.ask('move', { id: '1', action: claimIn(stream.view) })).seq);
    await expect.poll(() => stream.view.players).toMatchObject([{ score: 1 }, { isAway: true }]);
  });
});
