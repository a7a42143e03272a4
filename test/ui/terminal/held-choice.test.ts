import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { HeldChoice } from '../../../src/ui/terminal/held-choice.ts';

const repeats = (key: string) => range(20).map(() => [key, 33]);

// Each press is a key, and the milliseconds since the one before.
test.each([
  ['a held Enter acts once', [['enter', 0], ['enter', 500], ...repeats('enter')], 'enter'],
  [
    'so does one whose repeats stall',
    [['space', 0], ['space', 250], ['space', 33], ['space', 300], ...repeats('space')],
    'space',
  ],
  [
    'a press after a hold acts',
    [['enter', 0], ['enter', 500], ...repeats('enter'), ['enter', 400]],
    'enter enter',
  ],
  [
    'a second press acts, and in its turn',
    [
      ['enter', 0],
      ['enter', 300],
      ['down', 20],
    ],
    'enter enter down',
  ],
  [
    'keys that were typed ahead all act',
    [
      ['enter', 0],
      ['enter', 0],
      ['enter', 300],
      ['enter', 0],
    ],
    'enter enter enter enter',
  ],
  [
    'an arrow repeats',
    [
      ['up', 0],
      ['up', 500],
      ['up', 33],
    ],
    'up up up',
  ],
])('%s', (_, presses, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const held = new HeldChoice();
  const passed = [];
  for (const [key, afterMs] of presses) {
    vi.advanceTimersByTime(afterMs);
    held.press(key, Date.now(), () => passed.push(key));
  }
  vi.runAllTimers();
  expect(passed.join(' ')).toBe(expected);
});
