import { expect, test } from 'vitest';
import { converse, run } from '../../support/command.ts';
import { seededMines } from '../../support/seeded.ts';
import { Terminal } from '../../support/terminal.ts';

const { args, mines, safe } = seededMines('small', 'safe', 0);
const mineTiles = mines.map((cell) => cell + 1);
const [mine] = mineTiles;

/** The grid and the flag count, which are all the state that a turn shows. */
const stateIn = (turn: string) => turn.slice(0, turn.indexOf('\n', turn.indexOf('Flags left')));
const remarkIn = (turn: string) => turn.split('\n').at(-2);

test('the two small grids are offered first, and tiles are numbered from 1', async () => {
  const game = await converse(['mines', '--prompt']);
  expect(game.opening).toMatch(/1\..*3x4.*3 mines.*\n.*2\..*4x5.*5 mines/);
  expect(await game.answer('99')).toContain('not on the list');
  expect(await game.answer('1')).toContain(
    '[ 1] [ 2] [ 3] [ 4]\n[ 5] [ 6] [ 7] [ 8]\n[ 9] [10] [11] [12]\nFlags left: 3\n',
  );
});

test('a flag goes on and off, however it is typed', async () => {
  const game = await converse(args);
  for (const line of ['F7', 'f7', 'F 7', '  f  7  ', 'F7\r']) {
    expect(await game.answer(line)).toMatch(/\[ 6\] \[ F\].*Flags left: 4/s);
    expect(await game.answer(line)).toMatch(/\[ 6\] \[ 7\].*Flags left: 5/s);
  }
});

test('the flag count goes below zero', async () => {
  const { stdout } = await run(args, { input: 'F1\nF2\nF3\nF4\nF5\nF6\n' });
  expect(stdout.match(/(?<=Flags left: ).*/g)).toEqual(['5', '4', '3', '2', '1', '0', '-1']);
});

test('a flagged tile can be opened', async () => {
  const game = await converse(args);
  await game.answer('F1');
  expect(await game.answer('1')).toMatch(/^\s+\d .*Flags left: 5/s);
});

test('each mistake has its own message, changes nothing and asks again', async () => {
  const game = await converse(args);
  const before = stateIn(await game.answer('1'));
  const causes = [
    ['banana', /not a number/],
    ['0', /no tile 0/],
    ['-3', /negative/],
    ['2.5', /whole number/],
    ['21', /off the grid/],
    ['1', /already open/],
  ] as const;
  const mistakes = [
    ['', /nothing/],
    ['F', /which tile to flag/],
    ...causes,
    ...causes.map(([line, cause]) => [`F ${line}`, cause] as const),
  ] as const;

  const remarks = new Set();
  for (const [line, cause] of mistakes) {
    const turn = await game.answer(line);
    expect(remarkIn(turn)).toMatch(cause);
    expect(stateIn(turn)).toBe(before);
    remarks.add(remarkIn(turn));
  }
  expect(remarks.size).toBe(mistakes.length);
});

test('opening every safe tile wins, with no line lost from a pipe', async () => {
  const input = safe.map((cell) => `${cell + 1}\r\n`).join('');
  const { code, stdout, stderr } = await run(args, { input });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/You win.*3BV is the fewest.*Play again\? \(y\/n\) > /s);
  expect(stdout).not.toContain('\x1b');
});

test('a mine loses and shows as X, and only y or n answers the offer of another game', async () => {
  const game = await converse(args);
  await game.answer('1');
  const ending = await game.answer(`${mine}`);
  expect(ending).toContain('You lose');
  expect(stateIn(ending).match(/X/g)).toHaveLength(mines.length);
  for (const line of ['', 'maybe']) expect(await game.answer(line)).toMatch(/y or n.*Play again/s);
  expect(await game.answer('Yep')).toBe(`\n${game.opening}`);
});

test.each(['n', 'NOPE'])('%s declines another game', async (word) => {
  const { code, stdout } = await run(args, { input: `1\n${mine}\n${word}\ny\n` });
  expect(code).toBe(0);
  expect(stdout).toMatch(/You lose.*Play again\? \(y\/n\) > \n$/s);
  expect(stdout).not.toContain('y or n');
});

test('only --debug shows where the mines are', async () => {
  const debugged = await run([...args, '--debug'], { input: '1\n' });
  expect(debugged.stdout).toContain(`Mines: ${mineTiles.join(' ')}\n`);
  expect((await run(args, { input: '1\n' })).stdout).not.toContain('Mines:');
});

test('q quits, and later lines are not played', async () => {
  expect(await run(args, { input: 'q\nF1\n' })).toEqual(await run(args));
});

test('on a terminal the screen is cleared between turns', async () => {
  const terminal = new Terminal([...args, '--prompt']);
  await terminal.waitFor('Flags left: 5');
  terminal.type('F7\r');
  await terminal.waitFor('Flags left: 4');
  expect(terminal.text).not.toContain('Flags left: 5');
});
