import type { Cell } from '../../grid.ts';
import { COST, charge } from '../budget.ts';
import { type Group, type GroupStep, type Link, type Need, outside, within } from './step.ts';

/** With more numbers than this, a supposition is easier to follow. */
const MOST_NUMBERS = 4;

const OPPOSITE = { exactly: 'exactly', 'at least': 'at most', 'at most': 'at least' } as const;

/** What a group says of some of its cells. */
function partsOf({ clue, cells, bound, mines }: Group, part: Cell[]): Group[] {
  if (part.length === cells.length) return [{ cells: part, bound, mines }];
  const fewest = mines - (cells.length - part.length);
  const parts: Group[] = [];
  if (bound !== 'at least' && mines < part.length)
    parts.push({ cells: part, bound: 'at most', mines });
  if (clue !== undefined && fewest > 0)
    parts.push({ cells: part, bound: 'at least', mines: fewest });
  return parts;
}

function linksOf(inner: Group, outer: Group): Link[] {
  charge(COST.step);
  const common = within(outer.cells, inner.cells);
  const cells = outside(outer.cells, inner.cells);
  if (common.length === 0 || cells.length === 0) return [];
  return partsOf(inner, common).flatMap((shared) => {
    if (outer.bound !== 'exactly' && outer.bound === shared.bound) return [];
    const bound = outer.bound === 'exactly' ? OPPOSITE[shared.bound] : outer.bound;
    return { inner, outer, shared, rest: { cells, bound, mines: outer.mines - shared.mines } };
  });
}

const isAllSafe = ({ bound, mines }: Group) => bound !== 'at least' && mines === 0;
const isAllMines = ({ bound, mines, cells }: Group) =>
  bound !== 'at most' && mines === cells.length;

/** Decides a cell by passing a group from number to number, if these few numbers allow it. */
export function groupStep(needs: Need[], cell: Cell): GroupStep | undefined {
  if (needs.length > MOST_NUMBERS) return undefined;
  const numbers = needs.map((need): Group => ({ ...need, bound: 'exactly' }));
  const paths = numbers.map((group) => ({ group, used: [group], links: [] as Link[] }));
  for (const path of paths) {
    for (const number of numbers.filter((each) => !path.used.includes(each))) {
      const used = [...path.used, number];
      for (const link of [...linksOf(path.group, number), ...linksOf(number, path.group)]) {
        const { rest } = link;
        const links = [...path.links, link];
        if (rest.mines > 0 && rest.mines < rest.cells.length)
          paths.push({ group: rest, used, links });
        const safe = isAllSafe(rest) ? rest.cells : [];
        const mines = isAllMines(rest) ? rest.cells : [];
        if (!safe.includes(cell) && !mines.includes(cell)) continue;
        const clues = used.flatMap(({ clue }) => clue ?? []);
        return { form: 'groups', technique: 'chain', clues, safe, mines, links };
      }
    }
  }
  return undefined;
}
