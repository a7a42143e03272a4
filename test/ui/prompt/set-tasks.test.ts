import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { setTeaching } from '../../../src/games/set/teaching/teaching.ts';
import { setTask } from '../../../src/ui/prompt/set/task.ts';
import { localPlayer } from '../../support/players.ts';

function open(technique: string) {
  const task = setTeaching.deal(technique, seededRandom('seed'));
  const answer = vi.fn();
  return { task, answer, shown: setTask({ player: localPlayer().player, task, answer }) };
}

test('a mistyped line is explained, and is no answer', () => {
  const { task, answer, shown } = open('two-differ');
  expect(shown.draw()).toHaveLength(12);
  for (const [line, cause] of [
    ['', 'three cards'],
    ['1 2', 'three cards'],
    ['1 2 x', 'not a card number'],
    ['0 1 2', 'no card'],
    ['1 1 2', 'different cards'],
  ]) {
    expect(shown.answer(line)).toContain(cause);
  }
  const numbers = task.answers[0].map((card) => task.position.table.indexOf(card) + 1);
  expect(shown.answer(numbers.join(', '))).toBeUndefined();
  expect(answer.mock.calls).toEqual([[expect.objectContaining({ isRight: true })]]);
});

test('a wrong card is followed by the features and the right card', () => {
  const { task, shown } = open('third');
  const right = task.position.table.indexOf(task.answers[0][0]) + 1;
  shown.answer(right === 1 ? '2' : '1');
  expect(shown.explain().join('\n')).toMatch(new RegExp(`two alike !.*answer: ${right} `, 's'));
});

test.each(['set-or-not', 'name-the-flaw'])('%s is answered with a word', (technique) => {
  const { task, answer, shown } = open(technique);
  expect(shown.answer('perhaps')).toContain(task.answers[0]);
  shown.answer(task.answers[0].toUpperCase());
  expect(answer.mock.calls).toEqual([[expect.objectContaining({ isRight: true })]]);
});
