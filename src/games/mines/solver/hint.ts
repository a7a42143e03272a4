import { type Cell, centreOf, neighboursOf } from '../grid.ts';
import { bestGuess } from '../guess/best-guess.ts';
import { TILE } from '../types.ts';
import { onBudget } from './budget.ts';
import type { Solution } from './odds.ts';
import { proofOfMine, simplestProof } from './proof.ts';
import type { Step } from './steps/step.ts';

export interface Hint {
  /** `wrong-flag` is a safe cell that the player has flagged. */
  kind: 'safe' | 'wrong-flag' | 'guess';
  cell: Cell;
  /** Why the cell is safe. A guess has none. */
  steps: Step[];
  /** The mines that the steps take as proved. */
  known: Cell[];
  risk: number;
  exact: boolean;
  /** Whether the odds show some cell to be less risky than this guess. */
  isRiskier?: boolean;
  /** Looking back on a move: the cell that was opened instead. */
  opened?: {
    cell: Cell;
    /** Whether it could be proved a mine. */
    isSureMine: boolean;
    /** Why, unless the hint's own steps show it, or it is too long to tell. */
    proof?: Grounds;
  };
}

export type Grounds = Pick<Hint, 'steps' | 'known'>;

/** Past this much work, a guess is the best so far, and a proof is not spelled out. */
const HINT_BUDGET = 80_000_000;

/**
 * The next move and its reason. Undefined when nothing is left to open. The known mines are not
 * explained, so with none the steps stand alone.
 */
export function hintFor(
  solution: Solution,
  cursor = centreOf(solution.position),
  known: Cell[] = [],
): Hint | undefined {
  return onBudget(HINT_BUDGET, () => findHint(solution, cursor, known)).result;
}

/**
 * A hint for someone who has been playing. It does not explain the mines that they have been shown,
 * nor those that they have flagged. No flag is trusted: it counts only where the solver has proved a mine.
 */
export function hintForPlayer(
  solution: Solution,
  cursor?: Cell,
  shown: Cell[] = [],
): Hint | undefined {
  const { position, odds } = solution;
  const wasShown = new Set(shown);
  const known = odds.mines.filter(
    (cell) => wasShown.has(cell) || position.tiles[cell] === TILE.flag,
  );
  return hintFor(solution, cursor, known);
}

/** The hint that a player could have had in place of opening a cell, and what was wrong with that. */
export function hintInsteadOf(solution: Solution, cell: Cell): Hint | undefined {
  const { position, odds } = solution;
  const hint = hintForPlayer(solution, cell);
  if (!hint || hint.cell === cell) return hint;
  const isSureMine = odds.mines.includes(cell);
  if (!isSureMine || hint.steps.some(({ mines }) => mines.includes(cell)))
    return { ...hint, opened: { cell, isSureMine } };
  const known = odds.mines.filter((mine) => position.tiles[mine] === TILE.flag);
  const steps = proofOfMine(solution, cell, known);
  return { ...hint, opened: { cell, isSureMine, proof: steps && { steps, known } } };
}

function guessHint(solution: Solution): Hint | undefined {
  const cell = bestGuess(solution)?.cell;
  if (cell === undefined) return undefined;
  const { exact, probabilities } = solution.odds;
  const risk = probabilities[cell] ?? 0;
  const percentOf = (chance: number) => Math.round(chance * 100);
  const isRiskier = probabilities.some((other) => percentOf(other ?? 1) < percentOf(risk));
  return { kind: 'guess', cell, steps: [], known: [], risk, exact, isRiskier };
}

function findHint(solution: Solution, cursor: Cell, known: Cell[]): Hint | undefined {
  const { position, odds } = solution;
  const { safe, exact } = odds;
  if (safe.length === 0) return guessHint(solution);
  const wrongFlags = safe.filter((cell) => position.tiles[cell] === TILE.flag);
  const kind = wrongFlags.length > 0 ? 'wrong-flag' : 'safe';
  const { cell, steps } = simplestProof(
    solution,
    kind === 'safe' ? safe : wrongFlags,
    cursor,
    known,
  );

  const neighbours = neighboursOf(position);
  const touched = new Set(steps.flatMap(({ clues }) => clues.flatMap((clue) => neighbours[clue])));
  const counts = steps.some(({ technique }) => technique === 'count');
  const used = counts ? known : known.filter((mine) => touched.has(mine));
  return { kind, cell, steps, known: used, risk: 0, exact };
}
