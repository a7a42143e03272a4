import { expect, test } from 'vitest';
import { range } from '../../../../src/core/numbers.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { type Cell, neighboursOf } from '../../../../src/games/mines/grid.ts';
import { rowsOf, type Tiled, tiled } from '../../../../src/games/mines/position.ts';
import { solve } from '../../../../src/games/mines/solver/odds.ts';
import { judge } from '../../../../src/games/mines/teaching/judge.ts';
import { minesTeaching } from '../../../../src/games/mines/teaching/teaching.ts';
import { cellsShowing } from '../../../../src/games/mines/teaching/tiles.ts';
import { bruteForce, coveredCells, layoutsOf, openCells } from '../solver/brute-force.ts';

const { techniques, lessons, disguise, isTask } = minesTeaching;

function dealt(kind: string, count: number) {
  const random = seededRandom(kind);
  return range(count).map(() => minesTeaching.deal(kind, random));
}

/** The ways of reasoning, from one number to all of them, written apart from the solver's. */
const WAYS = ['single', 'subset', 'overlap', 'numbers', 'count'] as const;

const WAY_NEEDED: Record<string, (typeof WAYS)[number]> = {
  'all-mines': 'single',
  'all-safe': 'single',
  '1-1': 'subset',
  '1-2': 'overlap',
  '1-2-1': 'overlap',
  '1-2-2-1': 'overlap',
  chain: 'numbers',
  count: 'count',
};

function findsSafeCell(position: Tiled, way: (typeof WAYS)[number]): boolean {
  if (way === 'count') return bruteForce(position)?.includes(0) ?? false;
  const neighbours = neighboursOf(position);
  const [open, covered] = [openCells(position), coveredCells(position)];
  const mines = new Set<Cell>();
  for (let known = -1; known < mines.size; ) {
    known = mines.size;
    const clues = open.map((clue) => ({
      cells: neighbours[clue].filter((cell) => covered.includes(cell) && !mines.has(cell)),
      need: Number(position.tiles[clue]) - neighbours[clue].filter((c) => mines.has(c)).length,
    }));
    const nothing = { cells: [] as Cell[], need: 0 };
    for (const high of [nothing, ...clues]) {
      for (const low of [nothing, ...clues]) {
        const own = high.cells.filter((cell) => !low.cells.includes(cell));
        const isSingle = high === nothing || low === nothing;
        const isAllowed = isSingle || (way === 'subset' ? own.length === 0 : way !== 'single');
        if (!isAllowed || high.need - low.need !== own.length) continue;
        if (low.cells.some((cell) => !high.cells.includes(cell))) return true;
        for (const cell of own) mines.add(cell);
      }
    }
  }
  if (way !== 'numbers') return false;
  const frontier = covered.filter(
    (cell) => !mines.has(cell) && neighbours[cell].some((other) => open.includes(other)),
  );
  const layouts = layoutsOf(position, open, frontier, [...mines]);
  return frontier.some((cell) => layouts.every((layout) => !layout.includes(cell)));
}

test.each(techniques)('a drill of $id needs it, and every safe cell is an answer', ({ id }) => {
  const tasks = dealt(id, 25);
  expect(new Set(tasks.map(({ position }) => position.rows.join())).size).toBeGreaterThan(22);
  for (const task of tasks) {
    const position = tiled(task.position);
    const { safe, mines } = solve(position).odds;
    expect(task).toMatchObject({ technique: id, answers: safe });
    expect(isTask(task)).toBe(true);
    expect(position.width).toBeLessThanOrEqual(9);
    expect(position.height).toBeLessThanOrEqual(7);
    expect(mines).toEqual(expect.arrayContaining(cellsShowing(position, (tile) => tile === 'F')));
    expect(WAYS.find((way) => findsSafeCell(position, way))).toBe(WAY_NEEDED[id]);
  }
});

test('a drill of all-mines has no flag, and one of all-safe has a number with all its flags', () => {
  for (const { position } of dealt('all-mines', 20)) expect(position.rows.join()).not.toMatch(/F/);
  for (const position of dealt('all-safe', 20).map((task) => tiled(task.position))) {
    const isChordable = (clue: Cell) => {
      const around = neighboursOf(position)[clue].map((cell) => position.tiles[cell]);
      const flags = around.filter((tile) => tile === 'F').length;
      return around.includes('.') && `${flags}` === position.tiles[clue];
    };
    expect(openCells(position).some(isChordable)).toBe(true);
  }
});

test.each([
  ['1-2-1', '121'],
  ['1-2-2-1', '1221'],
])('a drill of %s shows it in a line, once mines are subtracted', (id, pattern) => {
  for (const position of dealt(id, 20).map((task) => tiled(task.position))) {
    const { width, height, tiles } = position;
    const flagsAt = (cell: Cell) => neighboursOf(position)[cell].filter((c) => tiles[c] === 'F');
    const needs = [...tiles].map((tile, cell) => Number(tile) - flagsAt(cell).length || '-');
    const rows = rowsOf(needs.join(''), width);
    const columns = range(width).map((x) => range(height).map((y) => rows[y][x]));
    expect([...rows, ...columns.map((column) => column.join(''))].join()).toContain(pattern);
  }
});

test('every stage of the course deals tasks, and just their answers are judged right', () => {
  const stages = lessons.flatMap((lesson) => lesson.stages);
  for (const task of stages.flatMap(({ technique }) => dealt(technique, 3))) {
    const position = tiled(task.position);
    expect(task.answers.length).toBeGreaterThan(0);
    if (task.goal === 'chord') continue;
    for (const cell of cellsShowing(position, (tile) => tile === '.')) {
      const { isRight, proof, page } = judge(task, [cell]);
      expect(isRight).toBe(task.answers.includes(cell));
      expect(proof ?? page).toBeDefined();
    }
  }
  expect(lessons.at(-1)?.playNext).toBe('easy');
});

test('a guess is forced, and its answers are the least risky cells', () => {
  for (const task of [...dealt('guess-beside', 5), ...dealt('guess-away', 5)]) {
    const risks = solve(tiled(task.position)).odds.probabilities.map((risk) => risk ?? 1);
    const least = Math.min(...risks);
    expect(least).toBeGreaterThan(0);
    expect(task.answers).toEqual(range(risks.length).filter((cell) => risks[cell] < least + 0.01));
  }
});

test('a disguise keeps the answers right, and shows a narrow task in all eight ways', () => {
  const position = { width: 4, height: 3, mines: 3, rows: ['....', '12..', '01..'] };
  const answers = solve(tiled(position)).odds.safe;
  const task = { technique: '1-1', question: '', position, answers };
  const random = seededRandom('disguise');
  const disguised = range(60).map(() => disguise(task, random));
  expect(disguised.every(isTask)).toBe(true);
  expect(new Set(disguised.map((each) => each.position.rows.join())).size).toBe(8);
});

test('a spoiled task is refused', () => {
  const [task] = dealt('1-1', 1);
  const { position } = task;
  const spoiled = [
    { position: null },
    { position: { ...position, rows: position.rows.slice(1) } },
    { position: { ...position, mines: 500 } },
    { answers: [] },
    { answers: [...task.answers, 99] },
    { technique: 'telepathy' },
  ];
  for (const change of spoiled) expect(isTask({ ...task, ...change })).toBe(false);
});
