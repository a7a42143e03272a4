import { expect, test } from 'vitest';
import { range } from '../../../../src/core/numbers.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { type Cell, cellCount, neighboursOf } from '../../../../src/games/mines/grid.ts';
import type { Tiled } from '../../../../src/games/mines/position.ts';
import { analyze } from '../../../../src/games/mines/solver/analyze.ts';
import { easiestTechnique } from '../../../../src/games/mines/solver/easiest-technique.ts';
import { type Hint, hintFor, hintForPlayer } from '../../../../src/games/mines/solver/hint.ts';
import { solve } from '../../../../src/games/mines/solver/odds.ts';
import type { Step } from '../../../../src/games/mines/solver/steps/step.ts';
import { hardestOf, TECHNIQUES } from '../../../../src/games/mines/techniques.ts';
import { hintPages } from '../../../../src/games/mines/telling/hint-pages.ts';
import { coveredCells, layoutsOf, openCells } from './brute-force.ts';
import { flagged, inRows, scattered, seen } from './positions.ts';

const BOARDS = [
  { width: 6, height: 6, mines: 8 },
  { width: 5, height: 5, mines: 8 },
  { width: 9, height: 4, mines: 7 },
  { width: 7, height: 2, mines: 4 },
];

/** Opens all that is safe at each turn, which comes quickly to hard places. A guess is always lucky. */
function* playedPositions(games: number) {
  for (const game of range(games)) {
    const board = BOARDS[game % BOARDS.length];
    const mines = scattered(board, `game ${game}`);
    const random = seededRandom(`moves ${game}`);
    const closed = new Set(range(cellCount(board)).filter((cell) => !mines.has(cell)));
    while (closed.size > 0) {
      const position = seen(board, mines, (cell) => !closed.has(cell));
      const { safe } = solve(position).odds;
      if (safe.length > 0) yield position;
      for (const cell of safe.length > 0 ? safe : [[...closed][random.below(closed.size)]])
        closed.delete(cell);
    }
  }
}

const GAMES = 700 * Number(process.env.DEDUCE_STRESS ?? 1);
const POSITIONS = [...playedPositions(GAMES)];

/** For each cell that is known, whether it is a mine. */
type Facts = Map<Cell, boolean>;

/** The layouts of the cells around some clues that fit them and the facts, and the mine count if asked. */
function fitting(position: Tiled, clues: Cell[], facts: Facts, withCount: boolean) {
  const touched = new Set(clues.flatMap((clue) => neighboursOf(position)[clue]));
  const undecided = coveredCells(position).filter((cell) => !facts.has(cell));
  const near = [...touched].filter((cell) => undecided.includes(cell));
  const far = undecided.filter((cell) => !touched.has(cell));
  const known = [...facts.keys()].filter((cell) => facts.get(cell));
  return layoutsOf(position, clues, near, known).flatMap((mines) => {
    const spare = position.mines - mines.length;
    if (withCount && (spare < 0 || spare > far.length)) return [];
    if (withCount && spare === 0) return { mines, either: [] };
    if (withCount && spare === far.length) return { mines: [...mines, ...far], either: [] };
    return { mines, either: far };
  });
}

/** Whether a step's conclusions hold in every layout that fits its own clues and the facts alone. */
function follows(position: Tiled, step: Step, facts: Facts, clues = step.clues) {
  return fitting(position, clues, facts, step.technique === 'count').every(
    ({ mines, either }) =>
      step.safe.every((cell) => !mines.includes(cell) && !either.includes(cell)) &&
      step.mines.every((cell) => mines.includes(cell)),
  );
}

/** What is wrong with some steps, and with the steps within them. The facts grow as it goes. */
function faultsIn(position: Tiled, steps: Step[], facts: Facts): string[] {
  return steps.flatMap((step) => {
    const faults = follows(position, step, facts) ? [] : [`${step.technique} does not follow`];
    faults.push(...faultsInTelling(position, step, facts));
    for (const cell of step.safe) facts.set(cell, false);
    for (const cell of step.mines) facts.set(cell, true);
    return faults;
  });
}

/** Each figure that a step's sentences give must be what the listener can work out. */
function faultsInTelling(position: Tiled, step: Step, facts: Facts): string[] {
  if (step.form === 'untold') return ['too long to tell'];
  if (step.form === 'plain') return wrongNeeds(position, step.needs, facts);
  if (step.form === 'tally') return wrongTally(position, step.tally, facts);
  if (step.form === 'groups') {
    const layouts = fitting(position, step.clues, facts, false);
    const isTrue = ({ cells, bound, mines }) =>
      layouts.every((layout) => {
        const excess = cells.filter((cell) => layout.mines.includes(cell)).length - mines;
        return excess === 0 || bound === (excess > 0 ? 'at least' : 'at most');
      });
    const groups = step.links.flatMap((link) => Object.values(link));
    return groups.every(isTrue) ? [] : ['a false group'];
  }
  const supposed = new Map(facts).set([...step.safe, ...step.mines][0], step.safe.length > 0);
  const faults = faultsIn(position, step.steps, supposed);
  const { needs, tally } = step.clash;
  const clues = (tally?.needs ?? needs).map(({ clue }) => clue);
  if (fitting(position, clues, supposed, tally !== undefined).length > 0) faults.push('no clash');
  return faults.concat(
    tally ? wrongTally(position, tally, supposed) : wrongNeeds(position, needs, supposed),
  );
}

function wrongNeeds(position: Tiled, needs, facts: Facts): string[] {
  const covered = coveredCells(position);
  const isRight = ({ clue, mines, cells }) => {
    const around = neighboursOf(position)[clue].filter((cell) => covered.includes(cell));
    const found = around.filter((cell) => facts.get(cell)).length;
    const undecided = around.filter((cell) => !facts.has(cell));
    return mines === Number(position.tiles[clue]) - found && `${cells}` === `${undecided}`;
  };
  return needs.every(isRight) ? [] : ['a wrong need'];
}

function wrongTally(position: Tiled, { left, needs }, facts: Facts): string[] {
  const found = [...facts.values()].filter(Boolean).length;
  return left === position.mines - found ? wrongNeeds(position, needs, facts) : ['a wrong count'];
}

function faultsOfHint(position: Tiled, hint: Hint): string[] {
  const facts: Facts = new Map(hint.known.map((cell) => [cell, true]));
  const faults = [...faultsIn(position, hint.steps, facts), ...faultsInPages(position, hint)];
  if (!hint.steps.at(-1)?.safe.includes(hint.cell)) faults.push('the last step misses the answer');
  return faults.map((fault) => `${fault} in ${JSON.stringify(position)}`);
}

function faultsInPages(position: Tiled, hint: Hint): string[] {
  const pages = hintPages(hint, position);
  const faults = pages[0].marks.has(hint.cell) ? ['the first page marks the answer'] : [];
  for (const { sentence, marks, key } of pages) {
    const text = sentence
      .map((part) => (typeof part === 'string' ? part : ` ${part.text}${part.letter}`))
      .join('');
    if (text.length > 150 || /undefined|NaN|object|-\d|\b0\b/.test(text)) faults.push(text);
    const lettered = [...marks].flatMap(([cell, { letter }]) =>
      letter ? position.tiles[cell] + letter : [],
    );
    const cited = sentence.flatMap((part) => (part.letter ? part.text + part.letter : []));
    if (`${lettered.sort()}` !== `${[...new Set(cited)].sort()}`) faults.push(`letters of ${text}`);
    const isKeyed = ({ role, letter }) => letter || key.some((entry) => entry.role === role);
    if (![...marks.values()].every(isKeyed)) faults.push(`key of ${text}`);
  }
  return faults;
}

const hintAt = (position: Tiled, cursor?: Cell) =>
  hintFor(solve(position), cursor) ?? expect.unreachable();

test('every step follows by brute force from its own clues and the earlier steps', () => {
  const told = new Set<string>();
  const faults = POSITIONS.flatMap((position, index) => {
    const hint = hintAt(position, index % position.tiles.length);
    for (const { technique, form } of hint.steps) told.add(technique).add(form);
    return faultsOfHint(position, hint);
  });
  expect(POSITIONS.length).toBeGreaterThan(3000);
  expect(faults.slice(0, 5)).toEqual([]);
  const forms = ['plain', 'groups', 'tally', 'supposition'];
  expect(told).toEqual(new Set([...TECHNIQUES.map(({ id }) => id), ...forms]));
});

test('a hint uses the easiest technique, a chain needs three numbers, and a count needs the count', () => {
  for (const position of POSITIONS) {
    const { cell, steps } = hintAt(position);
    const technique = hardestOf(steps);
    expect(easiestTechnique(position)).toBe(technique);
    if (technique === 'count') {
      const claim = { technique: 'chain', clues: openCells(position), safe: [cell], mines: [] };
      expect(follows(position, claim, new Map())).toBe(false);
    }
    const facts: Facts = new Map();
    for (const step of technique === 'chain' ? steps : []) {
      const pairs = step.clues.flatMap((one) => step.clues.map((other) => [one, other]));
      if (step.technique === 'chain')
        expect(pairs.filter((clues) => follows(position, step, facts, clues))).toEqual([]);
      faultsIn(position, [step], facts);
    }
  }
});

test('a proof of single numbers has no step that it could do without', () => {
  for (const position of POSITIONS.filter((each) => easiestTechnique(each) === 'all-safe')) {
    const { steps } = hintAt(position);
    const needless = steps.slice(0, -1).filter((step) => {
      const others = steps.filter((other) => other !== step);
      return faultsIn(position, others, new Map()).length === 0;
    });
    expect(needless).toEqual([]);
  }
});

test('flags are never trusted, and one that is provably wrong comes first', () => {
  const kinds = new Set();
  const faults = POSITIONS.filter((_, index) => index % 3 === 0).flatMap((bare, index) => {
    const { odds } = solve(bare);
    const flags = coveredCells(bare).filter((cell) => (cell + index) % 3 === 0);
    const position = flagged(bare, flags);
    const hint = hintForPlayer(solve(position)) ?? expect.unreachable();
    kinds.add(hint.kind);
    expect(hint.kind === 'wrong-flag').toBe(flags.some((cell) => odds.safe.includes(cell)));
    expect(flags.includes(hint.cell)).toBe(hint.kind === 'wrong-flag');
    expect(hint.known.filter((cell) => !odds.mines.includes(cell))).toEqual([]);
    return faultsOfHint(position, hint);
  });
  expect(faults.slice(0, 5)).toEqual([]);
  expect(kinds).toEqual(new Set(['safe', 'wrong-flag']));
});

test('the steps that `analyze` gives stand alone, even where the mines are flagged', () => {
  for (const position of POSITIONS.slice(0, 200)) {
    const { mines, steps } = analyze(inRows(position));
    expect(analyze(inRows(flagged(position, mines))).steps).toEqual(steps);
  }
});
