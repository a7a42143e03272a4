import { least, sum } from '../../../core/numbers.ts';
import type { Cell, Size } from '../grid.ts';
import type { Tiled } from '../position.ts';
import { hintForPlayer } from '../solver/hint.ts';
import { MINE } from '../solver/knowledge.ts';
import { knowledgeOf, type Solution, solve } from '../solver/odds.ts';
import { lengthOf } from '../solver/steps/step.ts';
import type { MinesTechnique } from '../techniques.ts';
import { isOpen, TILE } from '../types.ts';
import { drillTechniqueOf } from './drill-technique.ts';
import type { Difficulty } from './playthrough.ts';
import { type Goal, TASK_SIZE } from './task.ts';
import { around, cellsShowing, fullNumbers, numbersAround, shutAround } from './tiles.ts';

/** How to make one kind of task: which boards to play, and which of their positions will do. */
export interface Recipe {
  technique: string;
  goal?: Goal;
  largest: Size;
  density: number;
  /** Mines to lay along a wall, for a pattern that chance seldom makes. */
  wall?: string;
  difficulty: Difficulty;
  /** The mines that are flagged for the player. */
  flags(position: Tiled): Cell[];
  /** None, where the position will not do. */
  answers(position: Tiled): Cell[];
}

const SMALL = { width: 7, height: 5 };

/** At most this share of the likely cells are right, so that a blind try does not pay. */
const MOST_RIGHT = 0.6;

/** A fresh drill's proof has at most so many inferences, and a count so many cells. */
const LONGEST_PROOF = 5;
const MOST_COUNTED = 12;

/** The best guess is better than any other by this much, so that a rough sum can find it. */
const CLEAR_LEAD = 0.07;

const isCovered = (tile: string) => tile === TILE.covered;
const noFlags = () => [];

/** The mines that single numbers prove, which any player would have flagged. */
function easyMines(position: Tiled): Cell[] {
  const knowledge = knowledgeOf(position);
  knowledge.deduceSingles();
  return cellsShowing(position, isCovered).filter((cell) => knowledge.status[cell] === MINE);
}

/** The mines that one number shows at a glance. */
function plainMines(position: Tiled): Cell[] {
  return [...new Set(fullNumbers(position).flatMap((clue) => shutAround(position, clue)))];
}

function frontier(position: Tiled): Cell[] {
  return cellsShowing(position, isCovered).filter(
    (cell) => numbersAround(position, cell).length > 0,
  );
}

/** The numbers that the simplest proof uses. */
function cluesUsed(solution: Solution): Cell[] {
  return [...new Set(hintForPlayer(solution)?.steps.flatMap((step) => step.clues))];
}

type Condition = (solution: Solution) => boolean;

/** A drill whose easiest way to a safe cell is this technique. */
function drill(technique: MinesTechnique, difficulty: Difficulty, fits?: Condition): Recipe {
  return {
    technique,
    difficulty,
    largest: TASK_SIZE,
    density: 0.24,
    flags: easyMines,
    answers(position) {
      const solution = solve(position);
      const { safe } = solution.odds;
      if (safe.length === 0) return [];
      const likely = technique === 'count' ? cellsShowing(position, isCovered) : frontier(position);
      if (safe.length > MOST_RIGHT * likely.length) return [];
      return drillTechniqueOf(position) === technique && (fits?.(solution) ?? true) ? safe : [];
    },
  };
}

/** The proof uses just these numbers, as in "112", and no number at all has a flag to subtract. */
const showsPlainly =
  (digits: string): Condition =>
  (solution) => {
    const { position } = solution;
    const clues = frontier(position).flatMap((cell) => numbersAround(position, cell));
    if (clues.some((clue) => around(position, clue, TILE.flag).length > 0)) return false;
    const shown = cluesUsed(solution).map((clue) => position.tiles[clue]);
    return shown.sort().join('') === digits;
  };

/** The proof uses two numbers, which show the pattern only once their flags are subtracted. */
const reducesTo =
  (digits: string): Condition =>
  (solution) => {
    const { position } = solution;
    const clues = cluesUsed(solution);
    const shown = clues.map((clue) => Number(position.tiles[clue]));
    const left = clues.map(
      (clue, index) => shown[index] - around(position, clue, TILE.flag).length,
    );
    return left.sort().join('') === digits && shown.sort().join('') !== digits;
  };

/** The proof is told in so many inferences at most. */
const takesAtMost =
  (inferences: number): Condition =>
  (solution) => {
    const steps = hintForPlayer(solution)?.steps ?? [];
    return steps.every(({ form }) => form !== 'untold') && sum(steps.map(lengthOf)) <= inferences;
  };

const countsAtMost =
  (cells: number, inferences: number): Condition =>
  (solution) =>
    cellsShowing(solution.position, isCovered).length <= cells && takesAtMost(inferences)(solution);

/** Flag a mine, where every sure one is plain, and the lowest number that shows one is as given. */
function flagging(isLowest: (digit: number) => boolean): Recipe {
  return {
    technique: 'all-mines',
    goal: 'flag',
    difficulty: 'single',
    largest: SMALL,
    density: 0.24,
    flags: noFlags,
    answers(position) {
      const lowest = least(fullNumbers(position).map((clue) => Number(position.tiles[clue])));
      if (lowest === null || !isLowest(lowest)) return [];
      const { mines } = solve(position).odds;
      const isFair = mines.length <= MOST_RIGHT * frontier(position).length;
      return isFair && mines.length === plainMines(position).length ? mines : [];
    },
  };
}

/** Chord a number that opens several cells, once the mines that it touches are flagged. */
function chording(flags: Recipe['flags']): Recipe {
  return {
    technique: 'all-safe',
    goal: 'chord',
    difficulty: 'single',
    largest: SMALL,
    density: 0.22,
    flags,
    answers(position) {
      const { safe, mines } = solve(position).odds;
      if (mines.length !== plainMines(position).length) return [];
      const openedBy = (clue: Cell) => shutAround(position, clue).filter((c) => safe.includes(c));
      const clues = cellsShowing(position, isOpen).filter(
        (clue) =>
          openedBy(clue).length > 0 &&
          shutAround(position, clue).length - openedBy(clue).length ===
            Number(position.tiles[clue]),
      );
      return clues.some((clue) => openedBy(clue).length > 1) ? clues : [];
    },
  };
}

/** A forced guess, whose best cells are either all beside numbers or all away from them. */
function guessing(isBesideNumber: boolean): Recipe {
  return {
    technique: 'guess',
    goal: 'guess',
    difficulty: 'hard',
    largest: SMALL,
    density: isBesideNumber ? 0.34 : 0.18,
    flags: easyMines,
    answers(position) {
      const covered = cellsShowing(position, isCovered);
      const best = leastRisky(covered, (cell) => roughRisk(position, cell));
      const liesRight = (cell: Cell) => numbersAround(position, cell).length > 0 === isBesideNumber;
      if (best.length === 0 || best.length > MOST_RIGHT * covered.length || !best.every(liesRight))
        return [];
      // The lesson's rough sum must agree with the true odds.
      const { safe, probabilities } = solve(position).odds;
      const trueBest = leastRisky(covered, (cell) => probabilities[cell] ?? 0);
      return safe.length === 0 && trueBest.join() === best.join() ? best : [];
    },
  };
}

/** The cells that tie for the least risk, or none unless they are clearly ahead of the rest. */
function leastRisky(cells: Cell[], riskOf: (cell: Cell) => number): Cell[] {
  const lowest = Math.min(...cells.map(riskOf));
  const close = cells.filter((cell) => riskOf(cell) < lowest + CLEAR_LEAD);
  return close.every((cell) => riskOf(cell) - lowest < 1e-9) ? close : [];
}

/** The risk as the lesson reckons it: mines over cells, for its worst number or the whole board. */
function roughRisk(position: Tiled, cell: Cell): number {
  const shares = numbersAround(position, cell).map(
    (clue) =>
      (Number(position.tiles[clue]) - around(position, clue, TILE.flag).length) /
      around(position, clue, TILE.covered).length,
  );
  if (shares.length > 0) return Math.max(...shares);
  const minesLeft = position.mines - cellsShowing(position, (tile) => tile === TILE.flag).length;
  return minesLeft / cellsShowing(position, isCovered).length;
}

const small = (recipe: Recipe): Recipe => ({ ...recipe, largest: SMALL });

const DRILLS: Record<MinesTechnique, Recipe> = {
  'all-mines': { ...drill('all-mines', 'single'), flags: noFlags },
  'all-safe': { ...drill('all-safe', 'single'), flags: plainMines },
  '1-1': drill('1-1', 'pair', takesAtMost(LONGEST_PROOF)),
  '1-2': drill('1-2', 'pair', takesAtMost(LONGEST_PROOF)),
  '1-2-1': { ...drill('1-2-1', 'pair'), wall: '.*.*.' },
  '1-2-2-1': { ...drill('1-2-2-1', 'pair'), wall: '..**..' },
  chain: { ...drill('chain', 'hard', takesAtMost(LONGEST_PROOF)), density: 0.28 },
  count: drill('count', 'hard', countsAtMost(MOST_COUNTED, LONGEST_PROOF)),
};

/** The drills, and the gentler or different tasks that only lessons ask for. */
export const RECIPES = {
  ...DRILLS,
  'flag-by-one': flagging((digit) => digit === 1),
  'flag-by-more': flagging((digit) => digit > 1),
  'small-all-safe': small(DRILLS['all-safe']),
  'small-all-mines': small(DRILLS['all-mines']),
  chord: chording(plainMines),
  'flag-and-chord': chording(noFlags),
  'plain-1-1': small(drill('1-1', 'pair', showsPlainly('11'))),
  'plain-1-2': small(drill('1-2', 'pair', showsPlainly('12'))),
  'plain-1-2-1': { ...drill('1-2-1', 'pair', showsPlainly('112')), wall: '.*.*.' },
  'plain-1-2-2-1': { ...drill('1-2-2-1', 'pair', showsPlainly('1122')), wall: '..**..' },
  'reduced-1-1': small(drill('1-1', 'pair', reducesTo('11'))),
  'reduced-1-2': small(drill('1-2', 'pair', reducesTo('12'))),
  'short-chain': small({ ...drill('chain', 'hard', takesAtMost(2)), density: 0.28 }),
  'short-count': small(drill('count', 'hard', countsAtMost(MOST_COUNTED / 2, 2))),
  'guess-beside': guessing(true),
  'guess-away': guessing(false),
} satisfies Record<string, Recipe>;

export type TaskKind = keyof typeof RECIPES;
