import type { Ms } from '../../../core/game.ts';
import { leastBy } from '../../../core/numbers.ts';
import { type Cell, neighboursOf } from '../grid.ts';
import { minesRules } from '../rules.ts';
import { onBudget } from '../solver/budget.ts';
import { easiestTechnique } from '../solver/easiest-technique.ts';
import { type Hint, hintInsteadOf } from '../solver/hint.ts';
import { Knowledge, MINE, OPEN, SAFE } from '../solver/knowledge.ts';
import { countOrEstimate, type Solution, solve } from '../solver/odds.ts';
import type { MinesTechnique } from '../techniques.ts';
import {
  type CellMove,
  type MinesRecord,
  type MinesState,
  type MinesView,
  TILE,
} from '../types.ts';
import { budgetsFor } from './budgets.ts';

/** `forced` is a guess with no safe cell, `needless` one while there was, and `blunder` a proved mine. */
type Verdict = 'first' | 'safe' | 'forced' | 'needless' | 'blunder';

/** One open or chord, judged by what could be seen before it. */
export interface Judged {
  step: number;
  atMs: Ms;
  /** Of a chord, the mine that it hit or else the riskiest cell that it opened. */
  cell: Cell;
  verdict: Verdict;
  /** The chance that the move would hit a mine. */
  risk: number;
  exact: boolean;
  /** Whether a hint came just before it, or had pointed at a cell that it opened. */
  hinted: boolean;
  /**
   * The simplest technique that proves a safe move, or that finds the safe cell which another move
   * missed. There is none where no cell was safe, nor past the budget.
   */
  technique?: MinesTechnique;
  /** The solver's own move, and the position that explains it. */
  better?: { hint: Hint; position: MinesView };
}

const ZERO = '0'.charCodeAt(0);

export function judgeMoves({ options, deal, log }: MinesRecord): Judged[] {
  const state = minesRules.start(options, deal);
  const judge = new Judge(state);
  const judged: Judged[] = [];
  log.forEach((action, step) => {
    if (action.type === 'resign') return;
    if (action.type === 'hint') judge.noteHint(action.cell);
    if (action.type === 'open' || action.type === 'chord') {
      judged.push({ step, atMs: action.atMs, ...judge.judge(action, step === log.length - 1) });
    }
    minesRules.play(state, action, action.atMs);
  });
  return judged;
}

type Judgement = Omit<Judged, 'step' | 'atMs' | 'hinted'>;

/** What has once been proved stays proved, so most moves need no solving at all. */
class Judge {
  readonly #state: MinesState;
  readonly #knowledge: Knowledge;
  /** Where cells have been opened since the knowledge last caught up. */
  readonly #unread: Cell[] = [];
  readonly #hintedCells = new Set<Cell>();
  #followsHint = false;
  #spent = 0;
  #spentOnTechniques = 0;

  constructor(state: MinesState) {
    this.#state = state;
    this.#knowledge = new Knowledge(state.options);
  }

  noteHint(cell: Cell): void {
    this.#hintedCells.add(cell);
    this.#followsHint = true;
  }

  judge(move: CellMove, isLast: boolean): Omit<Judged, 'step' | 'atMs'> {
    const targets = this.#targetsOf(move);
    const judgement = this.#judgeOpening(targets, isLast);
    const hinted = this.#followsHint || targets.some((cell) => this.#hintedCells.has(cell));
    this.#followsHint = false;
    this.#unread.push(...targets);
    if (judgement.verdict !== 'safe') return { ...judgement, hinted };
    return { ...judgement, hinted, technique: this.#techniqueOf(targets) };
  }

  /** Of a chord, that of the easiest cell that it opens. */
  #techniqueOf(targets: Cell[]): MinesTechnique | undefined {
    if (targets.some((cell) => this.#isPlainlySafe(cell))) return 'all-safe';
    const budget = budgetsFor(this.#state.options).allTechniques - this.#spentOnTechniques;
    if (budget <= 0) return undefined;
    const position = minesRules.view(this.#state, false);
    const { result, work } = onBudget(budget, () => easiestTechnique(position, targets));
    this.#spentOnTechniques += work;
    return result;
  }

  /** Most moves are beside a number whose mines each show at a glance, and need no look at the whole board. */
  #isPlainlySafe(cell: Cell): boolean {
    const { options, tiles } = this.#state;
    const neighbours = neighboursOf(options);
    const numberAt = (each: Cell) => tiles[each] - ZERO;
    const isCovered = (each: Cell) => numberAt(each) < 0 || numberAt(each) > 8;
    const isFull = (clue: Cell) => numberAt(clue) === neighbours[clue].filter(isCovered).length;
    const isMine = (each: Cell) => isCovered(each) && neighbours[each].some(isFull);
    return neighbours[cell].some(
      (clue) => !isCovered(clue) && numberAt(clue) === neighbours[clue].filter(isMine).length,
    );
  }

  #judgeOpening(targets: Cell[], isLast: boolean): Judgement {
    const sure = { cell: targets[0], risk: 0, exact: true };
    if (!minesRules.started(this.#state)) return { ...sure, verdict: 'first' };
    const areSafe = () => targets.every((cell) => this.#knowledge.status[cell] === SAFE);
    if (!areSafe()) this.#catchUp();
    if (areSafe()) return { ...sure, verdict: 'safe' };
    const { allMoves, oneMove } = budgetsFor(this.#state.options);
    const budget = isLast ? oneMove : Math.min(oneMove, allMoves - this.#spent);
    if (budget <= 0) return this.#estimate(targets);
    const { result, work } = onBudget(budget, () => this.#weigh(targets));
    this.#spent += work;
    return result;
  }

  #targetsOf({ type, cell }: CellMove): Cell[] {
    if (type === 'open') return [cell];
    const { options, tiles } = this.#state;
    const opens: string[] = [TILE.covered, TILE.question];
    return neighboursOf(options)[cell].filter((other) =>
      opens.includes(String.fromCharCode(tiles[other])),
    );
  }

  #catchUp(): void {
    const { options, tiles } = this.#state;
    const neighbours = neighboursOf(options);
    const knowledge = this.#knowledge;
    for (let cell = this.#unread.pop(); cell !== undefined; cell = this.#unread.pop()) {
      if (knowledge.status[cell] === OPEN) continue;
      const number = tiles[cell] - ZERO;
      if (number >= 0 && number <= 8) knowledge.open(cell, number);
      if (number === 0) this.#unread.push(...neighbours[cell]);
    }
    knowledge.deduceAll();
  }

  #weigh(targets: Cell[]): Judgement {
    const position = minesRules.view(this.#state, false);
    const solution = solve(position);
    const { probabilities, safe, exact } = solution.odds;
    for (const cell of safe) this.#knowledge.decide(cell, SAFE);
    const chanceOf = (cell: Cell) => probabilities[cell] ?? 0;
    const cell = this.#mineAmong(targets) ?? leastBy(targets, (each) => -chanceOf(each));
    const doubtful = targets.filter((each) => chanceOf(each) > 0);
    const counted = doubtful.length > 1 ? jointRisk(solution, doubtful) : chanceOf(cell);
    const risk = counted ?? Math.max(...doubtful.map(chanceOf));
    if (risk === 0) return { cell, risk, exact: true, verdict: 'safe' };
    const hint = hintInsteadOf(solution, cell);
    const verdict = verdictOf(risk, safe.length > 0);
    return {
      cell,
      risk,
      exact: exact && counted !== undefined,
      verdict,
      technique: safe.length > 0 ? easiestTechnique(position) : undefined,
      better: hint && { hint, position },
    };
  }

  /** Past the budget, only what the easy steps prove is certain. */
  #estimate(targets: Cell[]): Judgement {
    const { status, minesLeft, unknownCount, newlySafe } = this.#knowledge;
    while (status[newlySafe[newlySafe.length - 1]] === OPEN) newlySafe.pop();
    const cell = this.#mineAmong(targets) ?? targets[0];
    const risk = status[cell] === MINE ? 1 : minesLeft / unknownCount;
    return { cell, risk, exact: false, verdict: verdictOf(risk, newlySafe.length > 0) };
  }

  #mineAmong(targets: Cell[]): Cell | undefined {
    return targets.find((cell) => this.#state.dealt?.layout.get(cell));
  }
}

function verdictOf(risk: number, hadSafeCell: boolean): Verdict {
  if (risk === 0) return 'safe';
  if (risk === 1) return 'blunder';
  return hadSafeCell ? 'needless' : 'forced';
}

/** The chance that any of several cells is a mine, from the layouts in which none is, if they can be counted. */
function jointRisk({ knowledge, count, odds }: Solution, cells: Cell[]): number | undefined {
  const highest = Math.max(...cells.map((cell) => odds.probabilities[cell] ?? 0));
  if (highest === 1 || !odds.exact) return highest;
  const allSafe = knowledge.copy();
  for (const cell of cells) allSafe.decide(cell, SAFE);
  allSafe.deduceAll();
  const rest = countOrEstimate(allSafe);
  if ('broken' in rest) return 1;
  if (!Number.isFinite(rest.logLayouts)) return undefined;
  const risk = 1 - Math.exp(rest.logLayouts - count.logLayouts);
  return Math.min(1 - Number.EPSILON, Math.max(highest, risk));
}
