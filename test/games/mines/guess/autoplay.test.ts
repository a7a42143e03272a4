import { expect, test } from 'vitest';
import { Match } from '../../../../src/core/match.ts';
import { range, wilsonInterval } from '../../../../src/core/numbers.ts';
import { autoplay } from '../../../../src/games/mines/autoplay/play.ts';
import { autoPlayer } from '../../../../src/games/mines/autoplay/player.ts';
import { chooseCells } from '../../../../src/games/mines/guess/best-guess.ts';
import { MINES_LEVELS } from '../../../../src/games/mines/levels.ts';
import { rowsOf } from '../../../../src/games/mines/position.ts';
import { minesRules } from '../../../../src/games/mines/rules.ts';
import { analyze } from '../../../../src/games/mines/solver/analyze.ts';
import type { MinesView } from '../../../../src/games/mines/types.ts';
import { winsByCell } from './perfect-play.ts';

const positionOf = ({ width, height, mines, tiles }: MinesView) => ({
  width,
  height,
  mines,
  rows: rowsOf(tiles, width),
});

/** Every view that the player is handed in some games, with what it chose. */
function turnsIn(board, games: number, deal = 'safe') {
  const turns = [];
  for (const number of range(games)) {
    const nextCells = autoPlayer(board);
    autoplay({ board, deal, seed: 'test' }, number, (view) => {
      const cells = [...nextCells(view)];
      turns.push({ view, cells, isGuess: !analyze(positionOf(view)).safe.includes(cells[0]) });
      return cells;
    });
  }
  return turns;
}

test('the player gets only the view: its every guess is made again from the bare numbers', () => {
  const turns = turnsIn(MINES_LEVELS.expert, 12);
  const guesses = turns.filter(({ isGuess }) => isGuess);
  expect(guesses.length).toBeGreaterThan(15);
  for (const { view } of turns) {
    expect(Object.keys(view).sort()).toEqual([
      'deal',
      'flagsLeft',
      'height',
      'mines',
      'started',
      'tiles',
      'width',
    ]);
    expect(view.tiles).toMatch(/^[0-8.]+$/);
  }
  // In another order and far from any deal, so that nothing remembered can help.
  for (const { view, cells } of guesses.reverse()) {
    const analysis = analyze(positionOf(view));
    expect([analysis.safe, [analysis.best], chooseCells(positionOf(view))]).toEqual([
      [],
      cells,
      cells,
    ]);
  }
});

test('in small endgames its guess wins as many layouts as any could', () => {
  const endgames = turnsIn({ width: 4, height: 4, mines: 4 }, 60).filter(
    ({ view, isGuess }) => isGuess && view.tiles.replace(/\d/g, '').length <= 10,
  );
  expect(endgames.length).toBeGreaterThan(12);
  for (const { view, cells } of endgames) {
    const wins = winsByCell(view);
    expect(wins.get(cells[0]), view.tiles).toBe(Math.max(...wins.values()));
  }
});

test('a coin toss that nothing can settle is taken before any safer guess', () => {
  const position = {
    width: 2,
    height: 30,
    mines: 8,
    rows: ['.1', '.3', ...range(28).map(() => '..')],
  };
  expect([[0], [2]]).toContainEqual(chooseCells(position));
});

test('a fresh board is begun in a corner, and a cleared one has nothing left', () => {
  expect(chooseCells({ width: 3, height: 3, mines: 2, rows: ['...', '...', '...'] })).toEqual([0]);
  expect(chooseCells({ width: 2, height: 1, mines: 1, rows: ['1.'] })).toEqual([]);
  expect(() => chooseCells({ width: 2, height: 1, mines: 1, rows: ['2.'] })).toThrow(/impossible/);
});

test('it wins every no-guess board, and its record replays', () => {
  for (const number of range(10)) {
    const { won, record } = autoplay(
      { board: MINES_LEVELS.hard, deal: 'no-guess', seed: 'test' },
      number,
    );
    expect([won, Match.replay(minesRules, record).outcome]).toEqual([true, 'won']);
  }
});

test("the interval is Wilson's", () => {
  expect(wilsonInterval(81, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  expect(wilsonInterval(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
});
