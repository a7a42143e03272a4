import { expect, test } from 'vitest';
import { MINES_LEVELS } from '../../../src/games/mines/levels.ts';
import { drawGrid } from '../../../src/ui/prompt/mines/grid.ts';
import { run } from '../../support/command.ts';
import { seededMines } from '../../support/seeded.ts';
import { KEY, Terminal } from '../../support/terminal.ts';

const covered = (size) => ({ ...size, tiles: '.'.repeat(size.width * size.height) });

test('a mark follows its tile, and moves no other', () => {
  const board = { width: 3, height: 2, mines: 2, tiles: '..F121' };
  const marks = new Map([
    [0, { role: 'mine' }],
    [1, { role: 'safe' }],
    [4, { role: 'clue', letter: 'A' }],
  ]);
  expect(drawGrid(board, { marks, columns: 80 })).toEqual([
    '[ 1]*[ 2]+[ F]',
    '  1    2A   1',
    'Key:  A the number that is used   * a mine   + safe',
  ]);
});

test.each([...Object.values(MINES_LEVELS), { width: 255, height: 255 }])(
  '$width×$height fits 80 columns with every tile',
  (size) => {
    const lines = drawGrid(covered(size), { columns: 80 });
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
    const rows = lines.filter((line) => !line.includes('covered'));
    expect(rows.join('').match(/[#[]/g)).toHaveLength(size.width * size.height);
  },
);

test("a narrow form's rulers add up to a tile's number", () => {
  const marks = new Map([[201, { role: 'safe' }]]);
  const [tens, units, ...rows] = drawGrid(covered(MINES_LEVELS.expert), { marks, columns: 80 });
  const row = rows.find((line) => line.includes('+'));
  const at = row.indexOf('#+');
  expect(Number.parseInt(row, 10) + Number(tens[at] + units[at])).toBe(202);
});

test('Expert fits a terminal, odds and all, and a pipe gets every number', async () => {
  const { args } = seededMines('expert', 'opening', 0);
  const terminal = new Terminal([...args, '--prompt'], { rows: 70 });
  await terminal.waitFor(/^450 \|( #){30}$/m);
  terminal.type(`1${KEY.enter}o${KEY.enter}`);
  await terminal.waitFor('in percent');
  expect(terminal.text.match(/^ 16 (\[..\]){15}$/gm)).toHaveLength(2);
  expect((await run(args, { input: '' })).stdout).toMatch(/^\[451\] .* \[480\]$/m);
});
