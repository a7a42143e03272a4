import { counted, listed } from '../../../core/words.ts';
import type { Cell } from '../grid.ts';
import { type Group, type Need, outside, type PlainStep, within } from '../solver/steps/step.ts';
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

/** `inner` has no cell of its own, and needs as many mines as `outer`. */
export function sharesAll(inner: Need, outer: Need, safe: Cell[], needs = 'needs'): Phrase[] {
  const shared = { cells: within(inner.cells, outer.cells) };
  const rest = safe.length === 1 ? 'cell' : 'cells';
  return say`${the(inner)} ${needs} ${mines(inner.mines)} in the shared cells${shared}. That is all that ${the(outer)} needs, so the other ${rest} of ${the(outer)} ${safe.length === 1 ? 'is' : 'are'} safe${{ cells: safe }}`;
}

/** `high` needs more mines than the cells that it shares with `low` can hold. */
export function needsMore(high: Need, low: Need): Phrase[] {
  const shared = { cells: within(high.cells, low.cells) };
  const cells = outside(high.cells, low.cells);
  const [rest, verdict] = cells.length === 1 ? ['cell', 'is a mine'] : ['cells', 'are mines'];
  return say`${the(low)} needs ${mines(low.mines)}, so the shared cells${shared} hold at most ${low.mines}. But ${the(high)} needs ${high.mines}, so the other ${rest} of ${the(high)} ${verdict}${{ cells }}`;
}

/** What follows from `needsMore`: the rest of `high`'s mines are all of `low`'s. */
export function stillNeeds(high: Need, low: Need, safe: Cell[]): Phrase[] {
  return sharesAll({ ...high, mines: low.mines }, low, safe, 'still needs');
}

export function endsAreMet({ needs, safe, mines: cells }: PlainStep): Phrase[] {
  const rest = safe.length === 1 ? 'cell is' : 'cells are';
  return say`those two mines${{ cells }} are all that ${theNumbers([needs[0], needs[needs.length - 1]])} need, one each, so their other ${rest} safe${{ cells: safe }}`;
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
