import { expect, test } from 'vitest';
import { Match } from '../../../../src/core/match.ts';
import { range } from '../../../../src/core/numbers.ts';
import { type Cell, neighboursOf } from '../../../../src/games/mines/grid.ts';
import { describeHint, describePostMortem } from '../../../../src/games/mines/hint-words.ts';
import type { Tiled } from '../../../../src/games/mines/position.ts';
import { minesRules } from '../../../../src/games/mines/rules.ts';
import { type Hint, hintFor } from '../../../../src/games/mines/solver/hint.ts';
import { solve } from '../../../../src/games/mines/solver/odds.ts';
import { postMortemOf } from '../../../../src/games/mines/solver/post-mortem.ts';
import { drawnBoard } from '../../../support/boards.ts';
import { FakeClock } from '../../../support/clock.ts';
import { HEADER } from '../../../support/records.ts';
import { coveredCells, layoutsOf } from './brute-force.ts';
import { drawn, flagged, scattered, seen } from './positions.ts';

const BOARD = { width: 6, height: 6, mines: 8 };

const hintAt = (position: Tiled, cursor?: Cell) =>
  hintFor(solve(position), cursor) ?? expect.unreachable();

/** Plays random boards by their hints. A guess is always lucky, so that endgames are reached. */
function* playedPositions(games: number) {
  for (const game of range(games)) {
    const mines = scattered(BOARD, `game ${game}`);
    const closed = new Set(range(36).filter((cell) => !mines.has(cell)));
    while (closed.size > 0) {
      const position = seen(BOARD, mines, (cell) => !closed.has(cell));
      const hint = hintAt(position, game % 36);
      yield { position, mines, hint };
      closed.delete(hint.kind === 'guess' ? [...closed][game % closed.size] : hint.cell);
    }
  }
}

/** Each step must follow from its own numbers, the steps before it, and the given mines alone. */
function expectSound(position: Tiled, { cell, steps }: Hint, given: Cell[] = []) {
  const mines = new Set(given);
  const safe = new Set();
  for (const step of steps) {
    // A count takes in the whole board, and analyze.test.ts checks that against brute force.
    if (step.rule === 'count') {
      const chances = solve(position).odds.probabilities;
      expect(step.safe.filter((each) => chances[each] !== 0)).toEqual([]);
      expect(step.mines.filter((each) => chances[each] !== 1)).toEqual([]);
      continue;
    }
    const touched = step.clues.flatMap((clue) => neighboursOf(position)[clue]);
    const undecided = coveredCells(position).filter(
      (each) => touched.includes(each) && !mines.has(each) && !safe.has(each),
    );
    const layouts = layoutsOf(position, step.clues, undecided, [...mines]);
    expect(layouts).not.toEqual([]);
    expect(step.safe.filter((each) => !touched.includes(each))).toEqual([]);
    for (const layout of layouts) {
      expect(step.safe.filter((each) => layout.includes(each))).toEqual([]);
      expect(step.mines.filter((each) => !layout.includes(each))).toEqual([]);
    }
    for (const each of step.mines) mines.add(each);
    for (const each of step.safe) safe.add(each);
  }
  expect(steps.at(-1)?.safe).toContain(cell);
}

test('on random boards a hint is safe, its steps are sound, and every rule occurs', () => {
  const rules = new Set();
  for (const { position, mines, hint } of playedPositions(60)) {
    expect(hint.kind === 'guess').toBe(solve(position).odds.safe.length === 0);
    if (hint.kind === 'guess') continue;
    expect(mines.has(hint.cell)).toBe(false);
    expectSound(position, hint);
    expect(describeHint(hint, position)).not.toMatch(/undefined|NaN/);
    rules.add(hint.steps.at(-1)?.rule);
  }
  expect(rules).toEqual(new Set(['single', 'pair', 'several', 'count']));
});

test('flags are never trusted, and one that is provably wrong comes first', () => {
  const kinds = new Set();
  for (const { position } of playedPositions(25)) {
    const { odds } = solve(position);
    const flags = coveredCells(position).filter((cell) => cell % 3 === 0);
    const withFlags = flagged(position, flags);
    expect(solve(withFlags).odds).toEqual(odds);
    const hint = hintAt(withFlags);
    kinds.add(hint.kind);
    expect(hint.kind === 'wrong-flag').toBe(flags.some((cell) => odds.safe.includes(cell)));
    if (hint.kind === 'guess') continue;
    expect(flags.includes(hint.cell)).toBe(hint.kind === 'wrong-flag');
    const provedFlags = flags.filter((cell) => odds.mines.includes(cell));
    expectSound(withFlags, hint, provedFlags);
  }
  expect(kinds).toEqual(new Set(['safe', 'wrong-flag', 'guess']));
});

test.each([
  ['1.1..', /^The 1 has just 1 covered neighbour, so that is a mine\. Then this 1 already/],
  ['1F1..', /^This 1 already touches a mine, so its other neighbours are safe\.$/],
  ['1F1F.', /^The marked flag is wrong\. This 1 already touches a mine/],
])('the hint for %s explains just what the player lacks', (row, sentence) => {
  const position = drawn(2, row);
  expect(hintAt(position).cell).toBe(3);
  expect(describeHint(hintAt(position), position)).toMatch(sentence);
});

test('of two like steps, the hint takes the one near the cursor', () => {
  const position = drawn(1, '0.....0');
  expect([hintAt(position, 0).cell, hintAt(position, 6).cell]).toEqual([1, 5]);
});

test('with no safe cell, the hint names the best guess and its odds', () => {
  const position = drawn(2, '.1.....');
  const hint = hintAt(position);
  expect(hint.cell).toBeGreaterThan(2);
  expect(describeHint(hint, position)).toMatch(/^No cell is provably safe\..* 25%\.$/);
});

function postMortemAfter(row: string, opened: Cell[]) {
  const match = new Match(minesRules, { ...HEADER, ...drawnBoard(row) }, new FakeClock().now);
  for (const cell of opened) match.act({ type: 'open', cell });
  return postMortemOf(match.record());
}

test.each([
  ['.*..*.', [0, 2, 4], /^There was a safe cell: .* already touches a mine/],
  ['*..*.', [1, 0], /^No cell was safe, so a guess was forced\. Its chance of a mine was 50%/],
  ['.*.*.', [0, 1], /guess was forced\. But that cell was provably a mine/],
])('the post-mortem of %s after %j', (row, opened, sentence) => {
  const postMortem = postMortemAfter(row, opened) ?? expect.unreachable();
  expect(describePostMortem(postMortem)).toMatch(sentence);
});

test('a game that is won has no post-mortem', () => {
  expect(postMortemAfter('.*.', [0, 2])).toBeUndefined();
});
