import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readLines } from '../../src/core/text.ts';
import { replays } from '../games/mines/formats/fixtures.ts';
import { exportedLines, gamesIn, homeWithGames, otherProgram } from '../history/sqlite/homes.ts';
import { freshHome, run } from '../support/command.ts';
import { setRecord } from '../support/records.ts';

const [first, second] = exportedLines(2);
const windowsText = `\ufeff${first}\r\n\r\n  \r\n${second}\r\n`;
const ENCODED = {
  'UTF-8': Buffer.from(windowsText),
  'UTF-16LE': Buffer.from(windowsText, 'utf16le'),
  'UTF-16BE': Buffer.from(windowsText, 'utf16le').swap16(),
  'UTF-16 with no mark': Buffer.from(windowsText.slice(1), 'utf16le'),
};

test('an export carries a whole history, and importing it twice adds nothing', async () => {
  const [from, home] = [await homeWithGames(2), freshHome()];
  await run(['import', '-'], { home: from, input: JSON.stringify(setRecord()) });
  const file = join(from, 'games.jsonl');
  await run(['export', file], { home: from });
  expect((await run(['import', file], { home })).stdout).toBe('Imported 3 games.\n');
  expect((await run(['import', file], { home })).stdout).toContain('0 games, 3 already here');
  expect((await run(['export'], { home })).stdout).toBe(readFileSync(file, 'utf8'));
  expect(await gamesIn(home)).toEqual(await gamesIn(from));
});

test('an export keeps a file that it replaces, unless it holds all that the file did', async () => {
  const folder = freshHome();
  const file = join(folder, 'games.jsonl');
  writeFileSync(file, `${first}\n`);
  expect((await run(['export', file], { home: await homeWithGames(2) })).stderr).toBe('');
  expect(readdirSync(folder)).toEqual(['games.jsonl']);
  const backup = readFileSync(file, 'utf8');

  const { code, stderr } = await run(['export', file]);
  expect([code, readFileSync(file, 'utf8')]).toEqual([0, '']);
  expect(readFileSync(/kept as (.*)\.\n/.exec(stderr)[1], 'utf8')).toBe(backup);
});

test("an export does not replace the history's log", async () => {
  const home = await homeWithGames(1);
  const { code, stderr } = await run(['export', join(home, 'deduce.db-wal')], { home });
  expect([code, stderr]).toEqual([2, expect.stringContaining('is the history itself')]);
});

test('a bad line is named by number, and the good ones are kept', async () => {
  const home = freshHome();
  const input = [first, '', second.slice(0, 50), 'null', second].join('\n');
  const { code, stderr } = await run(['import', '-'], { home, input });
  expect(code).toBe(2);
  expect(stderr.match(/line \d+/g)).toEqual(['line 3', 'line 4']);
  expect(await gamesIn(home)).toHaveLength(2);
});

test('every encoding imports, with CRLF and blank lines', async () => {
  const folder = freshHome();
  const files = Object.entries(ENCODED).map(([name, bytes]) => {
    const file = join(folder, `${name}.jsonl`);
    writeFileSync(file, bytes);
    return file;
  });
  const stdout = 'Imported 2 games, 6 already here.\n';
  expect(await run(['import', ...files])).toMatchObject({ code: 0, stdout });
});

test.each(Object.entries(ENCODED))('%s can arrive a byte at a time', async (_, bytes) => {
  const chunks = Readable.from([...bytes].map((byte) => Uint8Array.of(byte)));
  expect(await Readable.from(readLines(chunks, 1e6)).toArray()).toEqual([
    { number: 1, text: first },
    { number: 4, text: second },
  ]);
});

test('no text in the CSV can become a formula', async () => {
  const home = await homeWithGames(4);
  const sql = "update summaries set variant = substr('=+-@', substr(id, 6) + 1, 1) || 'SUM(A1)'";
  await (await otherProgram(home, sql)).close();
  const { stdout } = await run(['history', '--csv'], { home });
  expect(stdout.match(/,'[=+\-@]SUM/g)).toHaveLength(4);
});

test('an export names what it leaves out', async () => {
  const home = await homeWithGames(1);
  expect((await run(['export'], { home })).stderr).toBe('');
  await run(['settings', 'set.hints', '2'], { home });
  await run(['set', '--level', 'untimed'], { home, input: '1\n' });
  expect(await run(['export'], { home })).toMatchObject({
    code: 0,
    stdout: `${first}\n`,
    stderr: 'deduce: The export leaves out 1 unfinished game and your settings.\n',
  });
});

test('a line with any number of bad items loses no game around it', async () => {
  const home = freshHome();
  const withZeros = (count: number) =>
    JSON.stringify({ ...JSON.parse(first), log: Array(count).fill(0) });
  const input = [first, withZeros(130_000), withZeros(7_500_000), second].join('\n');
  const { code, stdout, stderr } = await run(['import', '-'], { home, input });
  expect([code, stdout]).toEqual([2, 'Imported 2 games, 2 unreadable.\n']);
  expect(stderr.match(/line \d: log.0: expected object/g)).toHaveLength(2);
});

test.each([
  ['0000-01-01T00:00:00+01:00', '-000001-12-31T23:00:00.000Z'],
  ['9999-12-31T23:59:59-23:59', '+010000-01-01T23:58:59.000Z'],
])('a game of %s comes out again, also as a release stored it', async (startedAt, stored) => {
  const home = freshHome();
  await run(['import', '-'], { home, input: JSON.stringify({ ...JSON.parse(first), startedAt }) });
  const exported = await run(['export'], { home });
  expect(Date.parse(JSON.parse(exported.stdout).startedAt)).toBe(Date.parse(startedAt));
  expect((await run(['import', '-'], { home, input: exported.stdout })).code).toBe(0);

  const asReleased = `update summaries set startedAt = '${stored}';
    update records set record = json_set(record, '$.startedAt', '${stored}')`;
  await (await otherProgram(home, asReleased)).close();
  expect(await run(['export'], { home })).toMatchObject({ code: 0, stdout: exported.stdout });
});

test('a game whose summary is spoiled is still exported', async () => {
  const home = await homeWithGames(3);
  await (
    await otherProgram(home, "update summaries set outcome = '?' where id = 'game-1'")
  ).close();
  const { code, stdout } = await run(['export'], { home });
  expect([code, stdout.match(/game-\d/g)]).toEqual([0, ['game-2', 'game-0', 'game-1']]);
});

test('a large folder is read on threads, to the same games and complaints', async () => {
  const [folder, home, alone] = [freshHome(), freshHome(), freshHome()];
  const [[, avf]] = replays();
  writeFileSync(join(folder, 'game.avf'), avf);
  await run(['import', folder], { home: alone });
  writeFileSync(join(folder, 'cut.avf'), avf.subarray(0, 99));
  writeFileSync(join(folder, 'notes.txt'), 'Notes');
  writeFileSync(join(folder, 'film.bin'), Buffer.alloc(5 * 2 ** 20, 0x89));
  expect(await run(['import', folder], { home })).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/^Imported 1 game, 2 other files passed over, 1 unreadable.\n/),
    stderr: expect.stringMatching(/^deduce: .*cut\.avf: .*cut short\.\n$/),
  });
  expect((await run(['export'], { home })).stdout).toBe(
    (await run(['export'], { home: alone })).stdout,
  );
});
