import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { dealMines } from '../../../src/games/mines/dealer.ts';
import { MINES_LEVELS } from '../../../src/games/mines/levels.ts';
import { run } from '../../support/command.ts';

const deal = (line: string) => run(['deal', ...line.split(' ')]);

test("a seed gives the library's no-guess boards, a line of JSON each", async () => {
  const { code, stdout } = await deal('--level expert --start 3,2 --count 3 --seed a --json');
  const boards = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(code).toBe(0);
  expect(boards).toHaveLength(3);
  const random = seededRandom('a');
  for (const { rows, ...rest } of boards) {
    const mines = [...rows.join('').matchAll(/\*/g)].map(({ index }) => index);
    expect(rest).toEqual({ width: 30, height: 16, start: 32, deal: 'no-guess' });
    expect(mines).toEqual(dealMines(MINES_LEVELS.expert, 'no-guess', 32, random).mines);
  }
});

test('a board is drawn under its size, deal and first cell', async () => {
  const { stdout } = await deal('--level easy --deal opening');
  expect(stdout).toMatch(/^9x9x10, opening from column 5, row 5\n([.*]{9}\n){9}\n$/);
});

test('without a seed each board is new', async () => {
  expect((await deal('--level hard')).stdout).not.toBe((await deal('--level hard')).stdout);
});

test('a size that is too dense is never labelled no-guess', async () => {
  const { stdout, stderr } = await deal('--size 30x30 --mines 700 --seed a --json');
  expect(JSON.parse(stdout).deal).toBe('opening');
  expect(stderr).toContain('may need a guess');
});

test.each([
  ['--start 0,1', '1,1 to 9,9'],
  ['--start 10,1', '1,1 to 9,9'],
  ['--start middle', 'COLUMN,ROW'],
  ['--count 0', '--count'],
  ['--deal lucky', 'no-guess'],
])('%s is refused', async (flags, cause) => {
  const refusal = { code: 2, stdout: '', stderr: expect.stringContaining(cause) };
  expect(await deal(`--level easy ${flags}`)).toMatchObject(refusal);
});
