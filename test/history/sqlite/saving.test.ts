import { copyFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TAKEN_OVER } from '../../../src/session/game-session.ts';
import { converse, freshHome, run } from '../../support/command.ts';
import { seededMines, seededSet } from '../../support/seeded.ts';
import { KEY, Terminal } from '../../support/terminal.ts';
import { databaseIn, gamesIn, homeWithGames } from './homes.ts';

const { args } = seededMines('small', 'safe', 0);
const GIVE_UP = '1\ngive up\n';

test('a killed game continues paused, with every move and the clock', async () => {
  const home = freshHome();
  const terminal = new Terminal(args, { home });
  await terminal.waitFor('Time');
  terminal.type(`wwwwaaaaa `);
  await terminal.waitFor(/Time\s+0:01/);
  terminal.type('ssssdddddf');
  await terminal.waitFor(/Time\s+0:0[3-9]/);
  terminal.signal('SIGKILL');
  await terminal.exited();

  const next = await converse([], { home });
  expect(next.opening).toMatch(/Continue.*at 0:0[1-9]/);
  expect(await next.answer('c')).toContain('Paused');
  const unbroken = await converse(args);
  await unbroken.answer('1');
  expect(await next.answer('')).toBe(await unbroken.answer('F20'));
});

test('a game of Set continues after a quit with the same table', async () => {
  const home = freshHome();
  const first = await converse(seededSet('untimed').args, { home });
  const table = await first.answer('1 2 3');
  await first.end('q\n');
  const next = await converse([], { home });
  expect(await next.answer('c')).toContain('Paused');
  const topOf = (turn: string) => turn.split('\n').slice(0, 6);
  expect(topOf(await next.answer(''))).toEqual(topOf(table));
});

test('a game given up counts only after its first move, and a clean exit leaves one file', async () => {
  const home = freshHome();
  await run(args, { home, input: 'give up\n' });
  await run(args, { home, input: GIVE_UP });
  expect(readdirSync(home)).toEqual(['deduce.db']);
  expect(await gamesIn(home)).toMatchObject([{ outcome: 'abandoned' }]);
});

test('copies that start together on an empty folder lose nothing', async () => {
  const home = freshHome();
  const copies = await Promise.all([1, 2, 3, 4].map(() => run(args, { home, input: GIVE_UP })));
  expect(copies.map(({ stderr }) => stderr).join('')).toBe('');
  expect(await gamesIn(home)).toHaveLength(4);
});

test('of two copies that continue one save, only the later finishes it', async () => {
  const home = freshHome();
  await run(args, { home, input: '1\n' });
  const [earlier, later] = await Promise.all([converse([], { home }), converse([], { home })]);
  await earlier.answer('c');
  await later.answer('c');
  expect((await earlier.end('\ngive up\n')).stdout).toContain(TAKEN_OVER);
  expect(await gamesIn(home)).toEqual([]);
  await later.end('\ngive up\n');
  expect(await gamesIn(home)).toHaveLength(1);
});

test('the file is whole on its own after the full-screen game is closed', async () => {
  const [home, copy] = [await homeWithGames(1), freshHome()];
  const terminal = new Terminal(args, { home });
  await terminal.waitFor('Time');
  terminal.type('wwwwaaaaa ');
  await terminal.waitFor(/Time\s+0:01/);
  terminal.type(KEY.ctrlC);
  await terminal.exited();
  copyFileSync(databaseIn(home), databaseIn(copy));
  expect((await run([], { home: copy })).stdout).toContain('Continue');
});
