import { Match } from '../../../core/match.ts';
import { leastBy } from '../../../core/numbers.ts';
import { seededRandom } from '../../../core/random.ts';
import type { FoundDrill } from '../../../core/teaching.ts';
import { type Cell, distance, neighboursOf } from '../grid.ts';
import { Mines } from '../layout.ts';
import type { Tiled } from '../position.ts';
import { budgetsFor } from '../review/budgets.ts';
import { minesRules } from '../rules.ts';
import { onBudget } from '../solver/budget.ts';
import { type Solution, solve } from '../solver/odds.ts';
import { simplestProof } from '../solver/proof.ts';
import { hardestOf, type MinesTechnique } from '../techniques.ts';
import { isOpen, type MinesRecord, TILE } from '../types.ts';
import { type Cut, cutsAround } from './cut.ts';
import { drillTechniqueOf } from './drill-technique.ts';
import { freshTask } from './fresh.ts';
import { type Moment, momentsIn } from './moments.ts';
import { type MinesTask, taskOf } from './task.ts';
import { cellsShowing } from './tiles.ts';

const MOST_DRILLS = 3;
const STAND_IN = 'all-mines';

/** These bound the work on one game. */
const MISTAKES_TRIED = 6;
const CUTS_TRIED = 600;
const CELLS_TRIED = 12;

/** Safe cells that lie at most this much further off than the nearest are as much to the point. */
const SLACK = 2;

interface Drill extends Cut {
  technique: MinesTechnique;
}

/** The moments of a finished game that are most worth practising, each cut down to a task. */
export function drillsIn(record: MinesRecord): FoundDrill<MinesTask>[] {
  if (!record.deal) return [];
  const layout = Mines.at(record.options, record.deal.mines);
  const moments = momentsIn(record).filter(
    ({ kind }, index) => kind === 'slow' || index < MISTAKES_TRIED,
  );
  const found: FoundDrill<MinesTask>[] = [];
  const taught = new Set<Cell>();
  for (const moment of moments) {
    if (found.length === MOST_DRILLS) break;
    const { step, why } = moment;
    if (found.some((each) => each.step === step)) continue;
    const drill = drillAt(record, layout, moment);
    if (!drill && moment.kind === 'blunder') found.push(standIn(record, step));
    if (!drill) continue;
    const { technique, position, safe, sources } = drill;
    // Guesses that passed over the same safe cell make one drill.
    if (safe.some((cell) => taught.has(sources[cell]))) continue;
    for (const cell of safe) taught.add(sources[cell]);
    found.push({ step, why, task: taskOf(technique, position, safe) });
  }
  return found;
}

type Place = Omit<Moment, 'why'>;

/** What a blunder's drill counts under, so that the review names the same. */
export function techniqueOfBlunder(
  record: MinesRecord,
  { step, cell }: Pick<Place, 'step' | 'cell'>,
): MinesTechnique {
  const layout = Mines.at(record.options, record.deal?.mines ?? []);
  return drillAt(record, layout, { kind: 'blunder', step, cell })?.technique ?? STAND_IN;
}

/** A board may be too cramped to have any safe cell to ask for. */
function standIn({ id }: MinesRecord, step: number): FoundDrill<MinesTask> {
  const why = 'You opened a cell that had to be a mine. Here is another board with one to find.';
  return { step, why, task: freshTask(STAND_IN, seededRandom(id)) };
}

function drillAt(record: MinesRecord, layout: Mines, moment: Place): Drill | undefined {
  const before = { ...record, log: record.log.slice(0, moment.step) };
  const { view } = Match.replay(minesRules, before).frame();
  if (!view?.started) return undefined;
  const positions =
    moment.kind === 'blunder' ? withNearbyPositions(view, layout, moment.cell) : [view];
  for (const position of positions) {
    const drill = cutDown(position, layout, moment);
    if (drill) return drill;
  }
  return undefined;
}

/**
 * A blunder may be made when no cell is safe. Its mine can still be the key to one, with a number
 * near it covered again, or else with a few more cells open.
 */
function* withNearbyPositions(position: Tiled, layout: Mines, mine: Cell): Generator<Tiled> {
  yield position;
  const nearest = (cells: Cell[]) =>
    cells
      .sort((a, b) => distance(position, mine, a) - distance(position, mine, b))
      .slice(0, CELLS_TRIED);
  const withTile = (from: Tiled, cell: Cell, tile: string | number) => ({
    ...from,
    tiles: from.tiles.slice(0, cell) + tile + from.tiles.slice(cell + 1),
  });
  for (const cell of nearest(cellsShowing(position, isOpen)))
    yield withTile(position, cell, TILE.covered);

  const numbers = layout.numbers();
  const unopened = cellsShowing(position, (tile) => !isOpen(tile));
  let later = position;
  for (const cell of nearest(unopened.filter((each) => !layout.get(each)))) {
    later = withTile(later, cell, numbers[cell]);
    yield later;
  }
}

function cutDown(position: Tiled, layout: Mines, { kind, cell }: Place): Drill | undefined {
  const { onePause } = budgetsFor(position);
  const solution = onBudget(onePause, () => solve(position)).result;
  const proof = onBudget(onePause, () => proofNear(solution, cell)).result;
  // A pause over a single number was a search or a break, and not a think about a pattern.
  if (!proof || (kind === 'slow' && isSingle(proof.technique))) return undefined;

  // Only a blunder must have its drill, so only it makes do with a cut that proves other cells.
  let nextBest: Drill | undefined;
  for (const kept of [[...proof.cells, cell], proof.cells, [proof.cell]]) {
    let tried = 0;
    for (const cut of cutsAround(solution, layout, kept)) {
      if (tried++ === CUTS_TRIED) break;
      if (!cut.isFaithful && (nextBest || kind !== 'blunder')) continue;
      const technique = drillTechniqueOf(cut.position);
      if (!technique || (kind === 'slow' && isSingle(technique))) continue;
      // A small board's count of mines may decide what the real one's numbers did.
      if (technique === 'count' && proof.technique !== 'count') continue;
      if (cut.isFaithful) return { ...cut, technique };
      nextBest = { ...cut, technique };
    }
  }
  return nextBest;
}

function isSingle(technique: MinesTechnique): boolean {
  return technique === 'all-mines' || technique === 'all-safe';
}

/** The easiest safe cell close to where the player was looking, and the cells that show it. */
function proofNear(solution: Solution, focus: Cell) {
  const { position, odds } = solution;
  if (odds.safe.length === 0) return undefined;
  const away = (cell: Cell) => distance(position, focus, cell);
  const nearest = away(leastBy(odds.safe, away));
  const close = odds.safe.filter((cell) => away(cell) <= nearest + SLACK);
  const { cell, steps } = simplestProof(solution, close, focus);
  const technique = hardestOf(steps) ?? 'all-safe';
  // The mines that single numbers show can be shown afresh by the cut's own.
  const hard = steps.filter((step) => !isSingle(step.technique) && step.technique !== 'count');
  const clues = [...hard, ...(technique === 'count' ? [] : steps.slice(-1))].flatMap(
    (step) => step.clues,
  );
  const cells = [cell, ...clues.flatMap((clue) => neighboursOf(position)[clue])];
  return { cell, cells, technique };
}
