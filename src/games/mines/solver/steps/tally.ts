import type { Cell } from '../../grid.ts';
import { COST, charge, isBudgetSpent } from '../budget.ts';
import { frontierOf } from '../frontier.ts';
import { type Knowledge, UNKNOWN } from '../knowledge.ts';
import {
  type Clash,
  type Finder,
  LONGEST_STEP,
  lengthOf,
  minesNeeded,
  type Need,
  type Tally,
  type TallyStep,
} from './step.ts';

/** A longer run of linked numbers is cut short, which can only weaken a tally. */
const MOST_LINKED = 30;

type Weigh = (need: Need) => number;

/** The numbers that share no cell and weigh the most together. */
function heaviestApart(needs: Need[], weigh: Weigh): Need[] {
  const overlaps = needs.map(({ cells }) =>
    needs.reduce(
      (bits, other, index) =>
        other.cells.some((cell) => cells.includes(cell)) ? bits | (1 << index) : bits,
      0,
    ),
  );
  charge(needs.length ** 2 * COST.edge);
  const best = new Map([[0, { weight: 0, chosen: 0 }]]);
  const bestOf = (open: number): { weight: number; chosen: number } => {
    const known = best.get(isBudgetSpent() ? 0 : open);
    if (known) return known;
    charge(COST.step);
    const index = 31 - Math.clz32(open);
    const without = bestOf(open & ~(1 << index));
    const rest = bestOf(open & ~overlaps[index]);
    const weight = rest.weight + weigh(needs[index]);
    const found =
      weight > without.weight ? { weight, chosen: rest.chosen | (1 << index) } : without;
    best.set(open, found);
    return found;
  };
  const { chosen } = bestOf(2 ** needs.length - 1);
  return needs.filter((_, index) => chosen & (1 << index));
}

/** The tally that needs the most mines, and the one that has room for the fewest. */
function talliesOf(needs: Need[], knowledge: Knowledge): [Tally, Tally] {
  const byClue = new Map(needs.map((need) => [need.clue, need]));
  const runs = frontierOf(knowledge, [...byClue.keys()]).map(({ clues }) =>
    clues.slice(0, MOST_LINKED).flatMap(({ cell }) => byClue.get(cell) ?? []),
  );
  const undecided = undecidedCells(knowledge);
  const tallyBy = (weigh: Weigh): Tally => {
    const apart = runs.flatMap((run) => heaviestApart(run, weigh));
    const touched = new Set(apart.flatMap(({ cells }) => cells));
    const others = undecided.filter((cell) => !touched.has(cell));
    return { left: knowledge.minesLeft, needs: apart, others };
  };
  return [tallyBy(({ mines }) => mines), tallyBy(({ cells, mines }) => cells.length - mines)];
}

function undecidedCells({ status }: Knowledge): Cell[] {
  charge(status.length * COST.look);
  const cells: Cell[] = [];
  for (let cell = 0; cell < status.length; cell++) if (status[cell] === UNKNOWN) cells.push(cell);
  return cells;
}

/** The mines that a tally leaves for its other cells. */
export const spareOf = ({ left, needs }: Tally) => left - minesNeeded(needs);

export const findTallies: Finder = (needs, knowledge) =>
  talliesOf(needs, knowledge).flatMap((tally) => {
    const { others } = tally;
    const spare = spareOf(tally);
    if (others.length === 0 || (spare !== 0 && spare !== others.length)) return [];
    const clues = tally.needs.map(({ clue }) => clue);
    const [safe, mines] = spare === 0 ? [others, []] : [[], others];
    const step: TallyStep = { form: 'tally', technique: 'count', clues, safe, mines, tally };
    return lengthOf(step) <= LONGEST_STEP ? step : [];
  });

export function tallyClash(needs: Need[], knowledge: Knowledge): Clash | undefined {
  const { minesLeft: left, unknownCount } = knowledge;
  // A number that needs none is better told as a step of its own.
  const numbers = left < 0 || left > unknownCount ? [] : needs.filter(({ mines }) => mines > 0);
  const tally = talliesOf(numbers, knowledge).find(
    (each) => spareOf(each) < 0 || spareOf(each) > each.others.length,
  );
  return tally && { tally };
}
