import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { converse, freshHome, run } from '../../support/command.ts';
import { seededMines } from '../../support/seeded.ts';
import { databaseIn, gamesIn, homeWithGames, otherProgram } from './homes.ts';

const { args } = seededMines('small', 'safe', 0);
const input = '1\nF20\ngive up\n';
const PAGE_BYTES = 4096;

const movedTo = (message: string) => message.match(/moved to (.*)\. Games/)?.[1] ?? message;

test('a file of garbage is moved aside with its log', async () => {
  const home = freshHome();
  const garbage = 'not a database'.repeat(999);
  writeFileSync(databaseIn(home), garbage);
  writeFileSync(`${databaseIn(home)}-wal`, 'its log');
  const aside = movedTo((await run(args, { home, input })).stderr);
  expect(readFileSync(aside, 'utf8')).toBe(garbage);
  expect(readFileSync(`${aside}-wal`, 'utf8')).toBe('its log');
  expect(await gamesIn(home)).toHaveLength(1);
});

test('a file with a bad page is moved aside with its log, and the rest rescued', async () => {
  const home = await homeWithGames(60);
  await (await otherProgram(home, "insert into preferences values ('ascii', 'true')")).kill();
  const log = readFileSync(`${databaseIn(home)}-wal`);
  const bytes = readFileSync(databaseIn(home));
  const record = bytes.indexOf('"id":"game-30"');
  const page = record - (record % PAGE_BYTES);
  writeFileSync(databaseIn(home), bytes.fill(0xff, page, page + PAGE_BYTES));

  const aside = movedTo((await run(['export'], { home })).stderr);
  expect(readFileSync(aside).equals(bytes)).toBe(true);
  expect(readFileSync(`${aside}-wal`).equals(log)).toBe(true);
  const { length } = await gamesIn(home);
  expect(length).toBeGreaterThan(50);
  expect(length).toBeLessThan(60);
});

test.each([
  ['writers', 'begin immediate'],
  ['everyone', 'pragma locking_mode = exclusive; begin exclusive'],
])('a file locked against %s is left in place, and saving catches up', async (_, sql) => {
  const home = await homeWithGames(1);
  const lock = await otherProgram(home, sql);
  const game = await converse(args, { home });
  await game.answer('1');
  expect(await game.answer('F20')).toContain('Flags left: 4');
  await lock.close();
  const { stderr } = await game.end('give up\n');
  expect(stderr.match(/cannot save.*locked/g)).toHaveLength(1);
  expect(await gamesIn(home)).toHaveLength(2);
  expect(readdirSync(home)).toEqual(['deduce.db']);
});

test.each(['close', 'kill'] as const)('a newer file is untouched after a %s', async (end) => {
  const home = await homeWithGames(1);
  await (await otherProgram(home, 'pragma user_version = 999'))[end]();
  const before = readFileSync(databaseIn(home));
  const game = await run(args, { home, input });
  expect(game.code).toBe(0);
  expect(game.stderr.match(/newer release/g)).toHaveLength(1);
  expect((await run(['history'], { home })).code).toBe(1);
  expect(readFileSync(databaseIn(home)).equals(before)).toBe(true);
});

test('with nowhere to save, the game plays and says so once', async () => {
  const home = join(freshHome(), 'a file');
  writeFileSync(home, '');
  const { code, stdout, stderr } = await run(args, { home, input });
  expect(code).toBe(0);
  expect(stdout).toContain('Play again?');
  expect(stderr.match(/cannot save/g)).toHaveLength(1);
});

test('one unreadable record hides no other', async () => {
  const home = await homeWithGames(3);
  await (await otherProgram(home, "update records set record = '{' where id = 'game-1'")).close();
  const { code, stdout, stderr } = await run(['export'], { home });
  expect(code).toBe(1);
  expect(stderr).toContain('The export failed: it lacks 1 game');
  expect(stdout.match(/game-\d/g)).toEqual(['game-2', 'game-0']);
  expect(stderr).toContain('game-1 is unreadable');
  expect(await gamesIn(home)).toHaveLength(3);
});

test('at the prompt, no list passes for empty, and no setting for kept', async () => {
  const home = join(freshHome(), 'a file');
  writeFileSync(home, '');
  const { stdout, stderr } = await run([], { home, input: 's\nw\ng\no\nr\n' });
  expect(stdout.match(/Your history is out of reach/g)).toHaveLength(3);
  expect(stdout).toMatch(/Choose\sit\sagain\sto\sretry/);
  expect(stdout).toContain('Your saved settings are out of reach');
  expect(stdout).not.toContain('No games yet');
  expect(stderr).toContain('That change could not be saved');
  expect(await run(['settings', 'sound', 'on'], { home })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('That change could not be saved'),
  });
});
