import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../src/core/numbers.ts';
import { InputError } from '../../../../src/core/result.ts';
import type { Tiled } from '../../../../src/games/mines/position.ts';
import { analyze } from '../../../../src/games/mines/solver/analyze.ts';
import { describeWithSamples, readSample } from '../../../support/samples.ts';
import { bruteForce, coveredCells, layoutsOf, openCells } from './brute-force.ts';
import { cellsAt, drawn, expectChances, flagged, inRows, seen } from './positions.ts';

const RUNS = { seed: 1, numRuns: 600 };

const possible = fc
  .record({
    width: fc.integer({ min: 1, max: 6 }),
    height: fc.integer({ min: 1, max: 5 }),
    cells: fc.array(fc.constantFrom('mine', 'covered', 'open', 'open'), {
      minLength: 30,
      maxLength: 30,
    }),
  })
  .map(({ width, height, cells }) => {
    const mines = new Set(range(width * height).filter((cell) => cells[cell] === 'mine'));
    return seen({ width, height, mines: mines.size }, mines, (cell) => cells[cell] === 'open');
  })
  .filter((position) => coveredCells(position).length <= 15);

/** A position with one number or the count changed, which often makes it impossible. */
const tampered = fc
  .tuple(possible, fc.nat(), fc.integer({ min: -1, max: 1 }), fc.integer({ min: -2, max: 2 }))
  .map(([position, pick, toNumber, toCount]) => {
    const tiles = [...position.tiles];
    const open = openCells(position);
    if (open.length > 0) {
      const cell = open[pick % open.length];
      tiles[cell] = String(Math.min(8, Math.abs(Number(tiles[cell]) + toNumber)));
    }
    return { ...position, tiles: tiles.join(''), mines: Math.abs(position.mines + toCount) };
  });

function expectAsBruteForce(position: Tiled, expected: (number | null)[]) {
  const { probabilities, exact, safe, mines, best } = analyze(inRows(position));
  expectChances(probabilities, expected);
  expect({ exact, safe, mines }).toEqual({
    exact: true,
    safe: cellsAt(expected, 0),
    mines: cellsAt(expected, 1),
  });
  const openable = expected.filter((chance) => chance !== null && chance < 1);
  expect(best === null).toBe(openable.length === 0);
  if (safe.length > 0) expect(safe).toContain(best);
  if (best !== null) expect(expected[best]).toBeLessThan(1);
}

test('small positions come out as by brute force, whatever is flagged', () => {
  const property = fc.property(possible, fc.nat(), (position, flags) => {
    const expected = bruteForce(position) ?? expect.unreachable();
    const some = coveredCells(position).filter((_, index) => (flags >> index) & 1);
    expectAsBruteForce(flagged(position, some), expected);
  });
  fc.assert(property, RUNS);
});

test('just the impossible positions are refused, and the blame is fair', () => {
  const outcomes = new Set();
  const property = fc.property(tampered, (position) => {
    const expected = bruteForce(position);
    if (expected) {
      outcomes.add('possible');
      return expectAsBruteForce(position, expected);
    }
    const attempt = () => analyze(inRows(position));
    expect(attempt).toThrow(InputError);
    const numbersHold = layoutsOf(position, openCells(position), coveredCells(position)).length > 0;
    outcomes.add(numbersHold ? 'count' : 'number');
    expect(attempt).toThrow(
      numbersHold
        ? `the count of ${position.mines} mine`
        : /the (\d at column \d, row \d|count of \d+ mines?) cannot hold/,
    );
  });
  fc.assert(property, RUNS);
  expect(outcomes).toEqual(new Set(['possible', 'count', 'number']));
});

test.each([
  [drawn(4, '...', '..4'), 'the 4 at column 3, row 2 cannot hold'],
  [drawn(1, '01', '00'), 'the 1 at column 2, row 1 cannot hold'],
  [drawn(3, '1.', '..'), 'the count of 3 mines cannot hold'],
  [drawn(0, '1.', '..'), 'the count of 0 mines cannot hold'],
])('an impossible position names its culprit: %j', (position, message) => {
  expect(() => analyze(inRows(position))).toThrow(message);
});

test.each([
  [{ width: 256 }, '1 to 255 cells a side'],
  [{ mines: 0.5 }, 'whole number'],
  [{ rows: ['..'] }, 'not 2'],
  [{ rows: ['..', '.'] }, 'row 2'],
  [{ rows: ['.9', '..'] }, 'is not a cell'],
])('a malformed position is refused: %j', (change, message) => {
  expect(() => analyze({ ...inRows(drawn(1, '..', '..')), ...change })).toThrow(message);
});

describeWithSamples('the sample positions', () => {
  test.each([
    ['played.jsonl', 150],
    ['hard.jsonl', 8],
  ])('%s is exact to 1e-9', (file, count) => {
    const lines = readSample('positions', file).toString().trim().split('\n');
    expect(lines).toHaveLength(count);
    for (const sample of lines.map((line) => JSON.parse(line))) {
      const { probabilities, exact, reason } = analyze(sample);
      expect(exact).toBe(true);
      expect(reason).toMatch(/safe/);
      expectChances(probabilities, sample.probabilities);
      const total = probabilities.reduce((sum: number, chance) => sum + (chance ?? 0), 0);
      expect(total).toBeCloseTo(sample.mines, 7);
    }
  });
});

test('the move is the same however late it is read', () => {
  const position = { width: 4, height: 1, mines: 1, rows: ['1...'] };
  const { best, reason } = analyze(position);
  const late = analyze(position);
  late.safe.length = 0;
  analyze({ width: 4, height: 2, mines: 2, rows: ['1...', '1...'] });
  expect(JSON.parse(JSON.stringify(late))).toMatchObject({ best, reason });
  expect(reason).not.toMatch(/guess/i);
});
