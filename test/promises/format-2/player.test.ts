// What the release with variants, rooms and lessons stored for a player, and wrote for them.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { converse, freshHome, run } from '../../support/command.ts';
import { freePort } from '../../support/free-port.ts';
import { NOON, stoppedAt } from '../clocks.ts';
import { restoreSqlite } from '../frozen-server.ts';
import { linesOf } from '../written.ts';
import { fixture, frozenJson, frozenText, homeWith } from './fixtures.ts';

const expected = frozenJson('expected.json');
const env = stoppedAt(NOON);

async function printed(args: string[], home: string) {
  const { stdout } = await run(args, { home, env });
  return linesOf(stdout).map((line) => JSON.parse(line));
}

test('records of every variant, mode and origin give their results and reviews', async () => {
  const home = freshHome();
  expect(await run(['import', fixture('export.jsonl')], { home })).toMatchObject({ code: 0 });
  expect(await printed(['history', '--json'], home)).toMatchObject(expected.history);
  expect((await run(['export'], { home })).stdout).toBe(frozenText('export.jsonl'));
  for (const review of expected.reviews) {
    expect(await printed(['review', review.id, '--json'], home)).toMatchObject([review]);
  }
});

test('an export with learning is the same when imported and exported again', async () => {
  const home = freshHome();
  await run(['import', fixture('learning-export.jsonl')], { home });
  const { stdout } = await run(['export', '--learning'], { home });
  expect(stdout).toBe(frozenText('learning-export.jsonl'));
});

test("a player's database keeps its games, attempts, drills, names and settings", async () => {
  const home = homeWith('deduce.db');
  const { stdout } = await run(['export', '--learning'], { home });
  expect(stdout).toBe(frozenText('learning-export.jsonl'));
  for (const { args, lines } of expected.commands) {
    const all = await printed(args, home);
    // A later release may have more lessons.
    const listed = args[0] === 'learn' ? all.filter(({ done }) => done) : all;
    expect(listed, args.join(' ')).toMatchObject(lines);
  }
});

test.each(expected.continued)('$name goes on where it was left', async ({ args, typed, shown }) => {
  const home = homeWith('deduce.db');
  const { stdout } = await run(args, { home, env, input: typed.join('\n') });
  for (const text of shown) expect(stdout).toContain(text);
});

/** The host's folder as it was left, but for the port, which is in a file's name and in the seat. */
function hostAt(port: number): string {
  const [before, after] = [expected.spot.port, port].map((each) => `127.0.0.1:${each}`);
  const home = homeWith('deduce.db');
  const database = new DatabaseSync(join(home, 'deduce.db'));
  database
    .prepare('update preferences set key = replace(key, ?, ?), value = replace(value, ?, ?)')
    .run(before, after, before, after);
  database.close();
  mkdirSync(join(home, 'rooms'));
  const dump = frozenText(`rooms/127.0.0.1-${expected.spot.port}.db.sql`);
  restoreSqlite(dump, join(home, 'rooms', `127.0.0.1-${port}.db`));
  return home;
}

test('a host serves their room again, everyone has their seat, and the round is won', async () => {
  const { code, guestToken, room, typed } = expected.spot;
  const port = await freePort();
  const link = `http://127.0.0.1:${port}/#/room/${code}`;
  const host = await converse(['room', 'join', link, '--prompt'], { home: hostAt(port), env });
  async function guestsView() {
    const headers = { authorization: `Bearer ${guestToken}` };
    return (await fetch(new URL(`/api/v1/rooms/${code}`, link), { headers })).json();
  }
  expect(await guestsView()).toMatchObject(room);
  for (const line of typed) await host.answer(line);
  await expect.poll(guestsView).toMatchObject({ phase: 'over', play: { outcome: 'won' } });
});

test("a position's link gives its odds", async () => {
  const { link, solved } = expected.position;
  expect(await printed(['solve', link, '--json'], freshHome())).toMatchObject([solved]);
});
