import { counted, listed } from '../../../core/words.ts';
import type { Cell } from '../grid.ts';
import type { Group, Need, PlainStep } from '../solver/steps/step.ts';
import { outside, within } from '../solver/steps/step.ts';
import { type Phrase, say } from './sentence.ts';

export const mines = (count: number) => counted(count, 'mine');

export const the = ({ clue }: Need): Phrase => ({ clue });

/** "the 1, the 2 and the 1" */
export function theNumbers(needs: Need[]): Phrase[] {
  return needs.flatMap((need, index) => {
    if (index === 0) return [the(need)];
    return [index === needs.length - 1 ? ' and ' : ', ', the(need)];
  });
}

export function amountsOf(needs: Need[]): string {
  return listed(
    needs.map((need) => need.mines),
    'and',
  );
}

export function othersAreSafe(cells: Cell[]): Phrase[] {
  return say`its other ${cells.length === 1 ? 'cell is' : 'cells are'} safe${{ cells }}`;
}

export function othersAreMines(cells: Cell[]): Phrase[] {
  return say`its other ${cells.length === 1 ? 'cell is a mine' : 'cells are mines'}${{ cells }}`;
}

/** `value` is what the number shows, and `covered` how many of its neighbours are not open. */
export function allMines(step: PlainStep, value: number, covered: number): Phrase[] {
  const room =
    covered === value
      ? `just ${counted(value, 'covered neighbour')}`
      : `just ${counted(value, 'cell')} left for its ${value === 1 ? 'mine' : mines(value)}`;
  const verdict = ['that is a mine', 'both are mines'][value - 1] ?? 'they are all mines';
  return say`${the(step.needs[0])} has ${room}, so ${verdict}${{ cells: step.mines }}`;
}

export function allSafe({ needs: [need], safe }: PlainStep, found: Cell[]): Phrase[] {
  if (found.length === 0)
    return say`${the(need)} touches no mine, so its neighbours are safe${{ cells: safe }}`;
  const all =
    ['its mine', 'both its mines'][found.length - 1] ?? `all ${found.length} of its mines`;
  const rest = safe.length === 1 ? 'neighbour is' : 'neighbours are';
  return say`${the(need)} already has ${all}${{ cells: found }}, so its other ${rest} safe${{ cells: safe }}`;
}

export function pair({ needs: [high, low], safe, mines: own }: PlainStep): Phrase[] {
  if (own.length === 0) {
    const shared = { cells: within(high.cells, low.cells) };
    return say`${the(high)} must find ${mines(high.mines)} in the shared cells${shared}; ${the(low)} needs no more than that, so ${othersAreSafe(safe)}`;
  }
  const first = say`${the(high)} needs ${mines(high.mines)} but can share only ${low.mines} with ${the(low)}, so ${othersAreMines(own)}`;
  if (safe.length === 0) return first;
  const filling = low.mines === 1 ? 'the shared one fills' : 'the shared ones fill';
  const rest = safe.length === 1 ? 'other cell is' : 'others are';
  return say`${first}; ${filling} ${the(low)}, so its ${rest} safe${{ cells: safe }}`;
}

export function pattern({ needs, safe, mines: cells }: PlainStep): Phrase[] {
  const [limit, facing] = needs.length === 3 ? ['either', 'ends'] : ['an', 'middle two'];
  return say`${theNumbers(needs)} need ${amountsOf(needs)}, and ${limit} end can take only 1, so mines face the ${facing}${{ cells }} and the rest are safe${{ cells: safe }}`;
}

export function unmet([need, other]: Need[], value: number): Phrase[] {
  if (other) {
    const own = outside(need.cells, other.cells).length;
    const rest = own === 0 ? 'no other cell' : `just ${counted(own, 'other cell')}`;
    return say`${the(need)} needs ${mines(need.mines)}, can share only ${other.mines} with ${the(other)}, and has ${rest}`;
  }
  if (need.mines < 0)
    return say`${the(need)} would touch ${mines(value - need.mines)}, which is too many`;
  const room = value - need.mines + need.cells.length;
  return say`${the(need)} would have ${room === 0 ? 'no cell' : `just ${counted(room, 'cell')}`} left for its ${value === 1 ? 'mine' : mines(value)}`;
}

export const nameOf = ({ clue }: Group): Phrase => (clue === undefined ? 'the group' : { clue });

function amountIn({ bound, mines: count }: Group): string {
  return bound === 'exactly' ? mines(count) : `${bound} ${mines(count)}`;
}

/** "the 2 needs 2 mines", or "the group holds at most 1 mine" */
export function claimOf(group: Group): Phrase[] {
  return say`${nameOf(group)} ${group.clue === undefined ? 'holds' : 'needs'} ${amountIn(group)}`;
}

export function theyHold(group: Group): string {
  return `${group.cells.length === 1 ? 'holds' : 'hold'} ${amountIn(group)}`;
}
