import { expect, test } from 'vitest';
import { MINES_LEVELS } from '../../../src/games/mines/levels.ts';
import { budgetsFor } from '../../../src/games/mines/review/budgets.ts';
import { reviewMines } from '../../../src/games/mines/review/review.ts';
import { judgeMoves } from '../../../src/games/mines/review/verdicts.ts';
import { onBudget } from '../../../src/games/mines/solver/budget.ts';
import { hintFor } from '../../../src/games/mines/solver/hint.ts';
import { solve } from '../../../src/games/mines/solver/odds.ts';
import { hardGame } from '../../support/hard-games.ts';

const BOARDS = [MINES_LEVELS.hard, { width: 255, height: 255, mines: 22_000 }];

test.each(BOARDS)('a slow game on $width by $height keeps to its budget, and says so', (board) => {
  const record = hardGame(board, 'scattered');
  const { result, work } = onBudget(Number.POSITIVE_INFINITY, () => reviewMines(record));
  const { allMoves } = budgetsFor(board);
  expect(work).toBeGreaterThan(allMoves);
  expect(work).toBeLessThan(3 * allMoves);
  expect(result.headline).toMatch(/too hard to count in full, so it has \d+ estimated risks/);
});

test('estimates are the same every time, and never pass for proof', () => {
  const record = hardGame(MINES_LEVELS.hard, 'scattered');
  const moves = judgeMoves(record);
  const mines = new Set(record.deal?.mines);
  const certain = moves.filter(({ risk }) => risk === 0 || risk === 1);
  expect(certain.filter(({ cell, risk }) => mines.has(cell) !== (risk === 1))).toEqual([]);
  expect(judgeMoves(record)).toEqual(moves);
});

test('a hint with no budget left still names a safe cell', () => {
  const solution = solve({ width: 4, height: 1, mines: 1, tiles: '1...' });
  const { result } = onBudget(0, () => hintFor(solution));
  expect([2, 3]).toContain(result?.cell);
  expect(result).toMatchObject({ kind: 'safe', steps: [{ technique: 'count', form: 'untold' }] });
});
