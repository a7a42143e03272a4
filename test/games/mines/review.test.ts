import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Match } from '../../../src/core/match.ts';
import { range } from '../../../src/core/numbers.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { momentsOf } from '../../../src/core/review.ts';
import { dealMines } from '../../../src/games/mines/dealer.ts';
import { reviewMines } from '../../../src/games/mines/review/review.ts';
import { minesRules } from '../../../src/games/mines/rules.ts';
import { solve } from '../../../src/games/mines/solver/odds.ts';
import { drawnBoard } from '../../support/boards.ts';
import { HEADER, viewOf } from '../../support/records.ts';

/** A move is a cell to open, or a type and a cell. Each takes a second, unless told otherwise. */
function reviewOf(rows: string[], moves, times = moves.map((_, index) => index * 1000)) {
  const match = new Match(minesRules, { ...HEADER, ...drawnBoard(...rows) });
  moves.forEach((move, index) => {
    const [type, cell] = Array.isArray(move) ? move : ['open', move];
    expect(match.step({ type, cell, atMs: times[index] }).ok).toBe(true);
  });
  match.step({ type: 'resign', atMs: times.at(-1) });
  return reviewMines(match.record());
}

test('each verdict comes with its risk, and the better move with its reason', () => {
  // The 1 at the end proves its neighbour a mine, and the other mine is in one of five cells.
  const { data, headline } = reviewOf(['.*...*.'], [0, 2, 4, 1]);
  expect(data.moves).toMatchObject([
    { cell: 0, verdict: 'first', risk: 0 },
    { cell: 2, verdict: 'forced', risk: expect.closeTo(1 / 5) },
    {
      cell: 4,
      verdict: 'needless',
      risk: expect.closeTo(1 / 3),
      better: { cell: 3, reason: expect.stringMatching(/is safe/) },
    },
    { cell: 1, verdict: 'blunder', risk: 1 },
  ]);
  expect(data.survival).toBeCloseTo((4 / 5) * (2 / 3));
  expect(headline).toContain('53%');
});

test('a review names the technique of each move there was, and marks those that were hinted', () => {
  const { data, notes, headline } = reviewOf(['.*...*..*.'], [0, 2, ['hint', 3], 3, 9]);
  expect(data.moves).toMatchObject([
    { verdict: 'first', hinted: false, technique: null },
    { verdict: 'forced', hinted: false, technique: null },
    { verdict: 'safe', hinted: true, technique: 'all-safe' },
    { hinted: false },
  ]);
  expect(notes).toContainEqual(expect.objectContaining({ step: 3, title: 'A hinted move' }));
  expect(headline).toContain('1 move came after a hint.');
});

test('a blunder comes with the steps to the safe cell, and their technique', () => {
  const { data, notes } = reviewOf(['*.*', '...'], [3, 4, 5, 0]);
  expect(data.moves.at(-1)).toMatchObject({ verdict: 'blunder', technique: '1-2-1' });
  expect(notes.at(-1)).toMatchObject({
    technique: '1-2-1',
    text: expect.stringContaining('Column 2, row 1 is safe. The technique to practise: 1-2-1.'),
    steps: [expect.stringMatching(/^1-2-1: The 1 at column 1, row 2 \(A\)/)],
  });
});

test('a chord on a guessed flag risks all its cells together', () => {
  const { data } = reviewOf(['..', '*.'], [0, ['flag', 1], ['chord', 0]]);
  expect(data.moves[1]).toMatchObject({ cell: 2, verdict: 'forced', risk: expect.closeTo(2 / 3) });
});

test('the moments are the loss, the guess and the long pause, in the order of play', () => {
  const review = reviewOf(['.*...*.'], [0, ['flag', 1], 2, 4, 5], [0, 8900, 9000, 9100, 9200]);
  expect(momentsOf(review)).toMatchObject([
    { title: 'A pause of 8.9 s' },
    { title: 'A needless guess' },
    { tone: 'mistake', step: 4 },
  ]);
});

test('time spent reading a hint is no pause', () => {
  const moves = [0, 2, ['hint', 3], ['flag', 1], 3, ['flag', 5], 6, 7];
  const { data } = reviewOf(['.*...*..*.'], moves, [0, 100, 200, 9000, 19000, 19100, 19200, 19300]);
  expect(data.hesitations).toEqual([]);
});

test('verdicts agree with solving every position afresh', () => {
  const options = { width: 7, height: 6, mines: 8, deal: 'safe' } as const;
  const property = fc.property(fc.string(), (seed) => {
    const random = seededRandom(seed);
    const deal = dealMines(options, 'safe', 0, random);
    const match = new Match(minesRules, { ...HEADER, options, deal });
    match.act({ type: 'open', cell: 0 });
    const expected = [];
    while (!match.outcome) {
      const { probabilities, safe } = solve(viewOf(match)).odds;
      const choices = range(42).filter(
        (cell) => probabilities[cell] !== null && !deal.mines.includes(cell),
      );
      const cell = choices[random.below(choices.length)];
      const guess = safe.length > 0 ? 'needless' : 'forced';
      expected.push({
        cell,
        risk: probabilities[cell],
        verdict: safe.includes(cell) ? 'safe' : guess,
      });
      match.act({ type: 'open', cell });
    }
    expect(reviewMines(match.record()).data.moves.slice(1)).toMatchObject(expected);
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});
