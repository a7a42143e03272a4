import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIGURES, MBF, rawvfText, replays } from '../games/mines/formats/fixtures.ts';
import { gamesIn } from '../history/sqlite/homes.ts';
import { converse, freshHome, run } from '../support/command.ts';
import { minesRecord } from '../support/records.ts';
import { KEY, Terminal } from '../support/terminal.ts';

function saved(name: string, content: string | Uint8Array): string {
  const path = join(freshHome(), name);
  writeFileSync(path, content);
  return path;
}

const lostGame = () =>
  saved('lost.json', JSON.stringify(minesRecord({ outcome: 'lost' }), null, 2));

test('a folder is imported past its bad files, once, and waits to be claimed', async () => {
  const [home, folder] = [freshHome(), freshHome()];
  mkdirSync(join(folder, '2019'));
  for (const [name, bytes] of replays()) writeFileSync(join(folder, '2019', name), bytes);
  writeFileSync(join(folder, 'notes.txt'), 'my best games');
  const { code, stdout, stderr } = await run(['import', folder], { home });
  // The fixtures are one game.
  expect([code, stdout, stderr]).toEqual([
    0,
    expect.stringMatching(
      /^Imported 1 game, 12 already here, 1 other file passed over.\n.*deduce names/,
    ),
    '',
  ]);

  const [{ id }] = await gamesIn(home);
  expect(JSON.parse((await run(['review', id, '--json'], { home })).stdout)).toMatchObject(FIGURES);
  expect((await run(['stats', '--json'], { home })).stdout).toBe('[]\n');
});

test.each([
  ['review', () => saved('empty.avf', ''), /empty\.avf: it is empty/],
  ['replay', () => 'nothing', /no such file, and no finished game/],
  ['convert', () => 'nothing', /no such file, and no finished game/],
])('%s names a bad file or id, and exits 2', async (command, game, cause) => {
  expect(await run([command, game()])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(cause),
  });
});

test('a converted board is played as it is, and sets no record', async () => {
  const board = join(freshHome(), 'board.MBF');
  await run(['convert', saved('game.avf', replays()[0][1]), board]);
  expect((await run(['convert', board, '--to', 'hex'])).stdout.replace(/\s/g, '')).toBe(
    Buffer.from(MBF).toString('hex'),
  );
  const { stdout } = await run(['mines', '--board', board], { input: '4\n5\n9\n12\nreview\n' });
  expect(stdout).toMatch(/You win.*A board from a file sets no record.*ZiNi/s);
});

test('at the prompt a replay steps, shows the odds, and is tried from a move', async () => {
  const replay = await converse(['replay', lostGame()]);
  expect(await replay.answer('')).toMatch(/move 1 of 2\n.*lost the game/);
  expect(await replay.answer('o')).toContain('in percent');
  expect(await replay.answer('t')).toContain('Tile to open');
  expect(await replay.answer('give up')).toContain('sets no record');
});

test('full-screen, an ended game leads to its review, a moment, and a try from there', async () => {
  const terminal = new Terminal(['mines', '--board', saved('board.mbf', MBF)]);
  await terminal.waitFor('Flags left');
  terminal.type(` ${KEY.down} `);
  await terminal.clickOn('Review');
  await terminal.clickOn('1. A forced guess');
  await terminal.waitFor(/Paused at 1×/);
  terminal.type('o');
  await terminal.waitFor('percent');
  terminal.type('t');
  await terminal.waitFor('Flags left');
});

test('a replay that stops short is said to, wherever it is read', async () => {
  const lines = rawvfText().replace('Time: 3.25\n', '').trim().split('\n');
  const file = saved('cut.rawvf', lines.slice(0, -2).join('\n'));
  const said = expect.stringContaining('stops before a win or a loss: it is cut off');
  expect(await run(['import', file])).toMatchObject({ code: 0, stderr: said });
  expect(await run(['convert', file])).toMatchObject({ code: 0, stderr: said });
  expect(await run(['review', file, '--json'])).toMatchObject({ code: 0, stderr: said });
  const { stdout } = await run(['review', file]);
  expect(stdout).toMatch(/unfinished after .*, by Ana\n/);
  expect(stdout).toEqual(said);
  expect((await run(['import', saved('whole.rawvf', rawvfText())])).stderr).toBe('');
});

test('a conversion says what it leaves out, and nothing if that is nothing', async () => {
  const record = minesRecord();
  const log = record.log.toSpliced(1, 0, { type: 'odds', atMs: 0 });
  const assisted = saved('assisted.json', JSON.stringify({ ...record, log }));
  const leftOut = async (file: string, format: string) =>
    (await run(['convert', file, '--to', format])).stderr;
  expect(await leftOut(assisted, 'rawvf')).toContain('leaves out the use of hints or odds');
  expect(await leftOut(assisted, 'hex')).toContain('leaves out the moves and the first cell');
  expect(await leftOut(assisted, 'json')).toBe('');
});
