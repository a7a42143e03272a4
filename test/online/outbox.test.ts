import { expect, test, vi } from 'vitest';
import { summarize } from '../../src/games/summary.ts';
import { choiceFrom } from '../../src/ui/shared/ranking-menu.ts';
import { AILMENTS } from '../stress/ailments.ts';
import { FakeClock } from '../support/clock.ts';
import { minesRecord, setRecord } from '../support/records.ts';
import { device, member, startClub } from './club.ts';

const EASY = choiceFrom({ game: 'mines', level: 'easy', deal: 'opening' });
const win = (seed: string, msPerMove: number, more = {}) =>
  summarize(minesRecord({ seed, msPerMove, ...more }));
const uploads = (club) => club.requests.filter((line) => line === 'POST /api/v1/records').length;

test('nothing is sent before joining, and then only the bests that can be ranked', async () => {
  const club = await startClub();
  const { history, membership, outbox, leaderboard } = device();
  const best = win('best', 100);
  await history.add([
    win('slow', 9000),
    best,
    win('seeded', 1, { origin: 'seeded' }),
    win('tiny', 1, { level: 'tiny' }),
    summarize(setRecord({ houseRules: { hints: 9 } })),
  ]);
  await leaderboard.catchUp();
  expect(club.requests).toEqual([]);

  await membership.join(club.url, 'Ana');
  await Promise.all([outbox.send(), outbox.send()]);
  expect(uploads(club)).toBe(1);
  expect((await leaderboard.ranking(EASY)).own).toMatchObject({ scoreMs: best.summary.scoreMs });
});

test.each([
  ['an outage', () => new Response('', { status: 503 })],
  ["a proxy's refusal", () => new Response('<h1>Bad request</h1>', { status: 400 })],
  ['a portal page', () => new Response('<h1>Welcome</h1>')],
  ['the wrong JSON', () => Response.json({ status: 'fine' })],
  [
    'an endless answer',
    () => new Response(new ReadableStream({ pull: (out) => out.enqueue(new Uint8Array(65_536)) })),
  ],
  ['a redirect', () => new Response('', { status: 307, headers: { Location: '/elsewhere' } })],
])('a best survives %s and a restart', async (_, answer) => {
  const club = await startClub();
  const first = await member(club);
  await first.history.add([win('best', 100)]);
  club.meddle = async () => answer();
  await first.outbox.send();
  first.leaderboard.close();
  expect(club.requests).not.toContain('POST /elsewhere');

  club.meddle = (_, pass) => pass();
  const { leaderboard } = device(first.history);
  await leaderboard.catchUp();
  expect((await leaderboard.ranking(EASY)).entries).toHaveLength(1);
});

test.each(['never answers', 'stalls midway'])(
  'a server that %s is given up on',
  async (ailment) => {
    const club = await startClub();
    const { history, outbox } = await member(club, 'Ana', new FakeClock());
    await history.add([win('best', 100)]);
    club.meddle = AILMENTS[ailment];
    const timers = vi.spyOn(globalThis, 'setTimeout');
    const sent = outbox.send();
    await expect.poll(() => uploads(club)).toBe(1);
    const [giveUp] = timers.mock.calls.find(([, delayMs]) => delayMs === 10_000);
    giveUp();
    await sent;
    expect(await outbox.waiting()).toHaveLength(1);
  },
);

test('retries back off, and Retry-After holds across a restart', async () => {
  const club = await startClub();
  const clock = new FakeClock();
  const { history, outbox } = await member(club, 'Ana', clock);
  await history.add([win('best', 100)]);
  club.meddle = async () => new Response('', { status: 500 });
  await outbox.send();
  clock.advance(3000);
  await expect.poll(() => [uploads(club), clock.pendingTimers]).toEqual([2, 1]);
  clock.advance(3999);
  expect(clock.pendingTimers).toBe(1);

  club.meddle = async () => new Response('', { status: 429, headers: { 'Retry-After': '600' } });
  await outbox.send();
  await device(history).outbox.send();
  expect(uploads(club)).toBe(3);
});

test('a record that the server calls invalid is dropped, and the next best takes its place', async () => {
  const club = await startClub();
  const [copied, own] = [win('copied', 100), win('own', 9000)];
  const ana = await member(club);
  await ana.history.add([copied]);
  await ana.outbox.send();

  const { history, outbox, leaderboard } = await member(club, 'Ben');
  await history.add([copied, own]);
  await outbox.send();
  expect(await outbox.waiting()).toEqual([]);
  expect(await outbox.outcomeOf(copied.record.id)).toMatchObject({
    reason: expect.stringMatching(/seen/),
  });
  expect((await leaderboard.ranking(EASY)).own).toMatchObject({
    rank: 2,
    scoreMs: own.summary.scoreMs,
  });
});

test('a record that is too new for the server waits until that has been upgraded', async () => {
  const club = await startClub();
  const { history, outbox } = await member(club);
  await history.add([win('best', 100)]);
  club.meddle = async () =>
    Response.json({ error: { code: 'too-new', message: '' } }, { status: 422 });
  await outbox.send();
  expect(await outbox.waiting()).toHaveLength(1);
  club.meddle = (_, pass) => pass();
  await outbox.send();
  expect(await outbox.waiting()).toEqual([]);
});

test("a server's text cannot steer a terminal", async () => {
  const club = await startClub();
  const { leaderboard, membership } = await member(club);
  const text = 'a\x1b[2J\u202eb';
  club.meddle = async () => Response.json({ entries: [{ rank: 1, name: text, scoreMs: 1 }] });
  expect((await leaderboard.ranking(EASY)).entries[0].name).toBe('a[2Jb');
  club.meddle = async () =>
    Response.json({ error: { code: 'no', message: text } }, { status: 400 });
  await expect(membership.makeCode()).rejects.toThrow(/^a\[2Jb$/);
});
