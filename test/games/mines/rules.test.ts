import { describe, expect, test } from 'vitest';
import { Match } from '../../../src/core/match.ts';
import { OK, refuse } from '../../../src/core/result.ts';
import { minesDefinition } from '../../../src/games/mines/definition.ts';
import { Mines } from '../../../src/games/mines/layout.ts';
import { bbbvOf, structureOf } from '../../../src/games/mines/measures.ts';
import { minesRules } from '../../../src/games/mines/rules.ts';
import type { MinesMove } from '../../../src/games/mines/types.ts';
import { drawnBoard } from '../../support/boards.ts';
import { HEADER, viewOf } from '../../support/records.ts';

function gameOn(...rows: string[]) {
  const match = new Match(minesRules, { ...HEADER, ...drawnBoard(...rows) });
  return {
    match,
    tiles: () => viewOf(match).tiles,
    measure: () => minesDefinition.measure(match.record(), viewOf(match)),
    /** Plays on each cell in turn, and answers for the last. */
    play: (type: MinesMove['type'], ...cells: number[]) =>
      cells.map((cell) => match.act({ type, cell })).at(-1),
  };
}

describe('opening', () => {
  test('a zero opens its neighbours, but not round the edge of the board', () => {
    const game = gameOn('..*..', '..*..');
    game.play('open', 0);
    expect(game.tiles()).toBe('02...02...');
    expect(game.play('open', 1)).toEqual(refuse('already-open'));
    expect(game.play('flag', 1)).toEqual(refuse('already-open'));
  });

  test('a flag protects a cell, even inside an opening, and a question mark does not', () => {
    const game = gameOn('....*');
    game.play('question', 1);
    game.play('flag', 2);
    game.play('open', 0);
    expect(game.tiles()).toBe('00F..');
    expect(game.play('open', 2)).toEqual(refuse('flagged'));
  });

  test('the largest board with one mine is won in a click, with no flag', () => {
    const options = { width: 255, height: 255, mines: 1, deal: 'safe' } as const;
    const match = new Match(minesRules, { ...HEADER, options, deal: { kind: 'safe', mines: [0] } });
    match.act({ type: 'open', cell: 65_024 });
    expect(match.frame()).toMatchObject({ outcome: 'won', view: { flagsLeft: 0 } });
    expect(viewOf(match).tiles.replaceAll('0', '')).toBe('F111');
  });

  test('a marked start must be opened first', () => {
    const { options, deal } = drawnBoard('.*.*.');
    const match = new Match(minesRules, { ...HEADER, options: { ...options, start: 2 }, deal });
    const answers = [0, 2, 0].map((cell) => match.act({ type: 'open', cell }));
    expect(answers).toEqual([refuse('not-the-start'), OK, OK]);
  });

  test('a loss tells apart the fatal mine, other mines, right flags and wrong flags', () => {
    const game = gameOn('.***..');
    game.play('flag', 3, 4);
    game.play('open', 0, 1);
    expect(game.match.outcome).toBe('lost');
    expect(game.tiles()).toBe('1X*F!.');
  });
});

test('the flag count starts at the mines, goes below zero, and wins nothing', () => {
  const game = gameOn('*...');
  const flagsLeft = () => viewOf(game.match).flagsLeft;
  expect(flagsLeft()).toBe(1);
  game.play('flag', 0, 1, 2);
  expect(game.play('flag', 2)).toEqual(refuse('unchanged'));
  expect(flagsLeft()).toBe(-2);
  game.play('unflag', 1);
  game.play('question', 2);
  expect(flagsLeft()).toBe(0);
  expect(game.match.outcome).toBeUndefined();
});

describe('a chord', () => {
  test.each([
    ['fires on the right flag', [0], OK, 'F11.111.'],
    ['loses on a wrong flag', [2], OK, 'X1!.111*'],
    ['needs enough flags', [], refuse('flags-differ'), '.1......'],
    ['needs no more than enough', [0, 2], refuse('flags-differ'), 'F1F.....'],
  ])('%s', (_, flags, answer, expected) => {
    const game = gameOn('*...', '...*');
    game.play('open', 1);
    game.play('flag', ...flags);
    expect(game.play('chord', 1)).toEqual(answer);
    expect(game.tiles()).toBe(expected);
  });

  test('needs an open number with something left to open', () => {
    const game = gameOn('*.*.');
    game.play('flag', 0, 2);
    expect(game.play('chord', 1)).toEqual(refuse('not-open'));
    game.play('open', 1);
    expect(game.play('chord', 1)).toEqual(refuse('nothing-to-chord'));
  });
});

describe('3BV', () => {
  test('of the reference board is 28, with one opening and one island', () => {
    const { options, deal } = drawnBoard(
      '........',
      '........',
      '........',
      '...**..*',
      '.*......',
      '........',
      '...*..**',
      '*.....**',
    );
    const structure = structureOf(Mines.at(options, deal.mines));
    expect([bbbvOf(structure), structure.openings.length, structure.islands.length]).toEqual([
      28, 1, 1,
    ]);
  });

  test('counts what a lost game solved, and is not divided by a time of 0', () => {
    const game = gameOn('..*.*..');
    game.play('flag', 4);
    game.play('open', 0, 3, 5, 2);
    const { measures } = game.measure();
    const figures = (timeMs: number) =>
      minesDefinition.figures(measures, timeMs).map(({ value }) => value);
    expect(measures).toEqual({ bbbv: 3, solved: 2, clicks: 5, flagged: 1 });
    expect(figures(4000)).toEqual(['2 of 3', '0.50', '40%']);
    expect(figures(0)).toEqual(['2 of 3', '-', '40%']);
  });
});
