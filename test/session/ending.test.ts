import { expect, test } from 'vitest';
import type { GameRecord } from '../../src/core/record.ts';
import { summarize, whyUnranked } from '../../src/games/summary.ts';
import { endingOf } from '../../src/session/ending.ts';
import { THREE_PUZZLES } from '../history/histories.ts';
import { minesRecord } from '../support/records.ts';

function endScreen(record: GameRecord, earlierBestMs: number | null) {
  const { isNewBest, note, figures } = endingOf(summarize(record), earlierBestMs);
  return {
    isNewBest,
    note,
    ...Object.fromEntries(figures.map(({ label, value }) => [label, value])),
  };
}

test.each([
  [null, '30.000 s', 'New best time!'],
  [31_500, '30.000 s', 'New best time, by 1.500 s!'],
  [30_000, '30.000 s', undefined],
  [25_000, '25.000 s', undefined],
])('the adjusted time is set against an earlier best of %s', (earlierBestMs, best, note) => {
  expect(endScreen(THREE_PUZZLES[2], earlierBestMs)).toMatchObject({
    Time: '24.000 s',
    'Adjusted time': '30.000 s',
    'Best time': best,
    isNewBest: note !== undefined,
    note,
  });
});

test.each([
  ['seeded', 'A seeded game sets no record.'],
  ['debugged', 'A game with the mines shown sets no record.'],
  ['retried', 'A board that you have seen before sets no record.'],
] as const)('a %s win says why it sets no record', (origin, note) => {
  expect(endScreen(minesRecord({ origin }), 59_000)).toMatchObject({
    isNewBest: false,
    'Best time': '59.000 s',
    note,
  });
});

test('an assisted game sets no record', () => {
  expect(whyUnranked({ origin: 'fresh', assisted: true })).toBe(
    'A game with hints, odds or automatic flags sets no record.',
  );
});

test.each(['lost', 'abandoned'] as const)('a game that is %s sets no record', (outcome) => {
  expect(endScreen(minesRecord({ outcome }), null)).toMatchObject({
    isNewBest: false,
    'Best time': 'none yet',
  });
});
