import { expect, test, vi } from 'vitest';
import { type Goal, taskOf } from '../../../src/games/mines/teaching/task.ts';
import { minesTask } from '../../../src/ui/prompt/mines/task.ts';
import { MinesTaskControls } from '../../../src/ui/shared/mines/task-controls.ts';
import { localPlayer } from '../../support/players.ts';

// 0 1 . .   Cell 6 is a mine, and 2 is safe by it. Cell 11 or 15 is another.
// 0 1 . .
// 0 1 2 .
// 0 0 1 .
const POSITION = { width: 4, height: 4, mines: 3, tiles: '01..01..012.001.' };

function setUp(goal: Goal | undefined, answers: number[]) {
  const answer = vi.fn();
  const task = taskOf('all-mines', POSITION, answers, goal);
  const setting = { player: localPlayer().player, task, answer };
  return { answer, setting, controls: new MinesTaskControls(setting, () => {}) };
}

test.each([
  [2, true, 'That cell is safe.'],
  [6, false, 'That cell must be a mine.'],
  [11, false, 'That cell could be a mine, and another is sure to be safe.'],
])('opening cell %i is answered once, with a proof', (cell, isRight, reason) => {
  const { controls, answer } = setUp(undefined, [2, 7]);
  controls.open(cell);
  controls.open(7);
  expect(answer.mock.calls).toEqual([[{ isRight, reason }]]);
  expect(controls.answered?.cell).toBe(cell);
  expect(controls.unfolding?.page.kind).toBe('step');
});

test('a mine that was opened is explained, even when the safe cell does not rest on it', () => {
  const position = { width: 7, height: 2, mines: 2, tiles: '.101F1.110111.' };
  const setting = { ...setUp(undefined, []).setting, task: taskOf('all-safe', position, [6, 13]) };
  const controls = new MinesTaskControls(setting, () => {});
  controls.open(0);
  expect(controls.unfolding?.page.marks.get(0)).toEqual({ role: 'mine' });
  expect(controls.unfolding?.pages.at(-1)?.marks.get(6)).toEqual({ role: 'safe' });
});

test('a flag is a note that protects its cell, unless a flag is asked for', () => {
  const opening = setUp(undefined, [2, 7]);
  opening.controls.flag(6);
  opening.controls.open(6);
  expect(opening.controls.remark).toMatch(/flagged/);
  expect(opening.answer).not.toHaveBeenCalled();

  const flagging = setUp('flag', [6]);
  flagging.controls.open(6);
  expect(flagging.answer).not.toHaveBeenCalled();
  flagging.controls.flag(6);
  expect(flagging.answer).toHaveBeenCalledWith({ isRight: true, reason: 'That is a mine.' });
});

test.each([
  [6, true],
  [2, false],
])('a chord needs its flags, and trusts one on cell %i', (flag, isRight) => {
  const { controls, answer } = setUp('chord', [1, 5]);
  controls.open(5);
  expect(controls.remark).toBe('That 1 touches 0 flags, and a chord needs exactly 1.');
  controls.flag(flag);
  controls.open(5);
  expect(answer).toHaveBeenCalledWith(expect.objectContaining({ isRight }));
});

test('the prompt takes tiles from 1, and explains a wrong answer on the board', () => {
  const { setting, answer } = setUp(undefined, [2, 7]);
  const task = minesTask(setting);
  expect(task.answer('99')).toMatch(/off the grid/);
  expect(task.answer('1')).toBe('Tile 1 is already open.');
  expect(task.answer('f12')).toContain('[ F]');
  expect(task.answer('7')).toBeUndefined();
  expect(answer).toHaveBeenCalledWith({ isRight: false, reason: 'That cell must be a mine.' });
  expect(task.explain().join('\n')).toMatch(/\[ 7\]\*[\s\S]*is safe/);
});
