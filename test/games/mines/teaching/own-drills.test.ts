import { expect, test } from 'vitest';
import { Match } from '../../../../src/core/match.ts';
import { range } from '../../../../src/core/numbers.ts';
import { RECORD_FORMAT } from '../../../../src/core/record.ts';
import { centreOf } from '../../../../src/games/mines/grid.ts';
import { Mines } from '../../../../src/games/mines/layout.ts';
import { MINES_LEVELS } from '../../../../src/games/mines/levels.ts';
import { reviewMines } from '../../../../src/games/mines/review/review.ts';
import { minesRules } from '../../../../src/games/mines/rules.ts';
import { solve } from '../../../../src/games/mines/solver/odds.ts';
import { cutsAround } from '../../../../src/games/mines/teaching/cut.ts';
import { drillsIn } from '../../../../src/games/mines/teaching/own-drills.ts';
import { minesTeaching } from '../../../../src/games/mines/teaching/teaching.ts';
import { titleOf } from '../../../../src/games/mines/techniques.ts';
import { hintPages } from '../../../../src/games/mines/telling/hint-pages.ts';
import type { MinesRecord } from '../../../../src/games/mines/types.ts';
import { drawnBoard } from '../../../support/boards.ts';
import { carelessGame } from '../../../support/careless-games.ts';
import { HEADER, viewOf } from '../../../support/records.ts';

const { easy, intermediate } = MINES_LEVELS;

function played(rows: string[], cells: number[]): MinesRecord {
  const log = cells.map((cell, step) => ({ type: 'open', cell, atMs: step * 100 }) as const);
  const game = { game: 'mines', version: 1, log, elapsedMs: log.length * 100 - 100 } as const;
  return { ...HEADER, format: RECORD_FORMAT, ...game, ...drawnBoard(...rows) };
}

test('a game lost by a blunder yields a sound drill of it, first', () => {
  const lost = range(30)
    .map((game) =>
      carelessGame(game < 20 ? easy : intermediate, `${game}`, {
        flags: game % 2 === 0,
        blunders: 15,
        guesses: 10,
      }),
    )
    .filter((record) => Match.replay(minesRules, record).outcome === 'lost');
  expect(lost.length).toBeGreaterThan(15);
  for (const record of lost) {
    const drills = drillsIn(record);
    expect(drills[0].step).toBe(record.log.length - 1);
    const loss = reviewMines(record).notes.at(-1);
    if (loss?.title.includes('sure mine')) {
      expect(loss.text).toContain(`practise: ${titleOf(drills[0].task.technique)}.`);
      const pages = hintPages(
        loss.marks,
        viewOf(Match.replay(minesRules, { ...record, log: record.log.slice(0, -1) })),
      );
      const { cell } = loss.marks.opened;
      expect(pages.every(({ marks }) => marks.has(cell))).toBe(true);
      expect(pages.some(({ marks }) => marks.get(cell).role === 'mine')).toBe(true);
    }
    expect(drills.length).toBeLessThanOrEqual(3);
    expect(new Set(drills.map(({ step }) => step)).size).toBe(drills.length);
    for (const { task } of drills) expect(minesTeaching.isTask(task)).toBe(true);
  }
});

test.each([
  ['at the second move', ['.*...', '**...', '.....', '....*'], [0, 1]],
  ['beside a last coin toss', ['*.*..', '..*..', '.....', '.....'], [17, 7]],
  ['on a cramped board', ['....', '...*', '..**'], [0, 11]],
])('a blunder %s, with no safe cell to be had, yields one too', (_, rows, cells) => {
  const drills = drillsIn(played(rows, cells));
  expect(drills).toHaveLength(1);
  expect(minesTeaching.isTask(drills[0].task)).toBe(true);
});

test('needless guesses and long thinks yield drills, and a quick sure game none', () => {
  const drillsOf = (guesses: number) =>
    range(6).flatMap((game) => drillsIn(carelessGame(intermediate, `${game}`, { guesses })));
  expect(drillsOf(10).map(({ why }) => why)).toContain(
    'You guessed, when this part of the board had a safe cell.',
  );
  const thinks = drillsOf(0);
  expect(thinks.length).toBeGreaterThan(0);
  for (const { why, task } of thinks) {
    expect(why).toMatch(/^You thought for/);
    expect(task.technique).not.toMatch(/^all-/);
  }
  expect(drillsIn(played(['*...', '....', '....'], [11]))).toEqual([]);
});

test('a faithful cut has the safe cells that the whole board has there', () => {
  const record = carelessGame(intermediate, 'cut', { flags: true });
  const layout = Mines.at(intermediate, record.deal?.mines ?? []);
  let checked = 0;
  for (const step of [1, 20, 40]) {
    const view = viewOf(Match.replay(minesRules, { ...record, log: record.log.slice(0, step) }));
    const whole = solve(view);
    const kept = whole.odds.safe[0] ?? centreOf(view);
    for (const { position, sources, isFaithful } of cutsAround(whole, layout, [kept])) {
      if (!isFaithful) continue;
      const safe = solve(position).odds.safe.map((cell) => sources[cell]);
      expect(safe).toEqual(whole.odds.safe.filter((cell) => sources.includes(cell)));
      expect(safe).toContain(kept);
      if (++checked % 20 === 0) break;
    }
  }
  expect(checked).toBeGreaterThan(20);
});
