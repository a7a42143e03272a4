import { expect, test } from 'vitest';
import { Match } from '../../../../src/core/match.ts';
import type { Cell } from '../../../../src/games/mines/grid.ts';
import type { Tiled } from '../../../../src/games/mines/position.ts';
import { minesRules } from '../../../../src/games/mines/rules.ts';
import { easiestTechnique } from '../../../../src/games/mines/solver/easiest-technique.ts';
import { hintForPlayer } from '../../../../src/games/mines/solver/hint.ts';
import { solve } from '../../../../src/games/mines/solver/odds.ts';
import { postMortemOf } from '../../../../src/games/mines/solver/post-mortem.ts';
import { type HintPage, hintPages } from '../../../../src/games/mines/telling/hint-pages.ts';
import { describeHint, wholeHint } from '../../../../src/games/mines/telling/hint-text.ts';
import { describePostMortem, namedByTile } from '../../../../src/games/mines/telling/hint-words.ts';
import { drawnBoard } from '../../../support/boards.ts';
import { FakeClock } from '../../../support/clock.ts';
import { HEADER } from '../../../support/records.ts';
import { drawn } from './positions.ts';

const hintAt = (position: Tiled, cursor?: Cell, shown?: Cell[]) =>
  hintForPlayer(solve(position), cursor, shown) ?? expect.unreachable();

const textOf = ({ title, sentence }: HintPage) =>
  `${title}: ${sentence.map((part) => (typeof part === 'string' ? part : part.text + part.letter)).join('')}`;

const stepsAt = (position: Tiled, shown?: Cell[]) =>
  hintPages(hintAt(position, undefined, shown), position)
    .slice(1, -1)
    .map(textOf);

const ALL_MINES = 'All mines: The 1A has just 1 covered neighbour, so that is a mine.';
const allSafe = (letter: string) =>
  `All safe: The 1${letter} already has its mine, so its other neighbour is safe.`;

test('a hint explains just what the player lacks', () => {
  expect(stepsAt(drawn(2, '1.1..'))).toEqual([ALL_MINES, allSafe('B')]);
  expect(stepsAt(drawn(2, '1F1..'))).toEqual([allSafe('A')]);
  expect(stepsAt(drawn(2, '1.1..'), [1])).toEqual([allSafe('A')]);
  expect(hintAt(drawn(2, '1F1F.'))).toMatchObject({ kind: 'wrong-flag', cell: 3, known: [1] });
});

test('a mine that is not proved is never taken as known, whoever says so', () => {
  expect(hintAt(drawn(2, 'F1.....'), 0, [0]).kind).toBe('guess');
});

test.each([
  ['1-1', drawn(2, '....', '11..')],
  ['1-2', drawn(4, '....', '.14.', '....')],
  ['1-2-1', drawn(2, '...', '121')],
  ['1-2-2-1', drawn(2, '....', '1221')],
  ['count', drawn(1, '.1...')],
])('%s is named where nothing simpler finds a safe cell', (technique, position) => {
  expect(easiestTechnique(position)).toBe(technique);
  expect(hintAt(position).steps.at(-1)?.technique).toBe(technique);
});

test('reducing is explained before the pattern that it makes', () => {
  expect(stepsAt(drawn(3, '...', '232', '1F1'))).toEqual([
    '1-2-1: The 2A has 1 of its 2 mines, so it needs 1; the 3B has 1 of its 3, so it needs 2; the 2C has 1 of its 2, so it needs 1.',
    '1-2-1: The 2A needs 1 mine, so the shared cells hold at most 1. But the 3B needs 2, so the other cell of the 3B is a mine.',
    '1-2-1: The 2C needs 1 mine, so the shared cells hold at most 1. But the 3B needs 2, so the other cell of the 3B is a mine.',
    '1-2-1: Those two mines are all that the 2A and the 2C need, one each, so their other cell is safe.',
  ]);
});

test('the whole hint names each place, and keeps a letter for each number', () => {
  const position = drawn(2, '1.1..');
  const { lines, marks } = wholeHint(hintAt(position), position, namedByTile);
  expect(lines).toEqual([
    'Tile 4 is safe. The proof has 2 steps.',
    'All mines: The 1 at tile 1 (A) has just 1 covered neighbour, so that is a mine (tile 2).',
    'All safe: The 1 at tile 3 (B) already has its mine (tile 2), so its other neighbour is safe (tile 4).',
  ]);
  expect(Object.fromEntries(marks)).toEqual({
    0: { role: 'clue', letter: 'A' },
    1: { role: 'mine' },
    2: { role: 'clue', letter: 'B' },
    3: { role: 'safe' },
  });
});

test('of two like steps, the hint takes the one near the cursor', () => {
  const position = drawn(1, '0.....0');
  expect([hintAt(position, 0).cell, hintAt(position, 6).cell]).toEqual([1, 5]);
});

test('with no safe cell, the hint names the best guess and its odds', () => {
  const position = drawn(2, '.1.....');
  const hint = hintAt(position);
  expect(hint.cell).toBeGreaterThan(2);
  expect(describeHint(hint, position, namedByTile)).toMatch(/^No cell is provably safe\..* 25%\.$/);
});

test('a best guess that is not the safest cell says why it is best', () => {
  const position = drawn(4, '..1..', '.....', '.....', '.....');
  expect(describeHint(hintAt(position), position, namedByTile)).toMatch(
    /21%\. It is not the safest, but looks likeliest to win\.$/,
  );
});

function postMortemAfter(row: string, opened: Cell[]) {
  const match = new Match(minesRules, { ...HEADER, ...drawnBoard(row) }, new FakeClock().now);
  for (const cell of opened) match.act({ type: 'open', cell });
  return postMortemOf(match.record());
}

test.each([
  ['.*..*.', [0, 2, 4], /^There was a safe cell: the marked one\.$/],
  ['*..*.', [1, 0], /^No cell was safe, so a guess was forced\. Its chance of a mine was 50%/],
  ['.*.*.', [0, 1], /^That cell had to be a mine\. The best guess was/],
])('the post-mortem of %s after %j', (row, opened, sentence) => {
  const postMortem = postMortemAfter(row, opened) ?? expect.unreachable();
  expect(describePostMortem(postMortem)).toMatch(sentence);
});

test('a game that is won has no post-mortem', () => {
  expect(postMortemAfter('.*.', [0, 2])).toBeUndefined();
});
