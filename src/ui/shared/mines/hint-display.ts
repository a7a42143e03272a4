// What every face that draws a hint's page has in common.
import { listed } from '../../../core/words.ts';
import { type Cell, columnOf, rowOf, type Size } from '../../../games/mines/grid.ts';
import type { HintPage, MarkRole } from '../../../games/mines/telling/hint-pages.ts';
import { TILE } from '../../../games/mines/types.ts';
import { describeCell } from '../../../games/mines/words.ts';
import type { Unfolding } from './unfolding.ts';

/** Light fills that take dark text on any background. The letter says the same without them. */
export const LETTER_COLOURS: Record<string, number> = {
  A: 0x62dcf0,
  B: 0xff9a57,
  C: 0xe6a6ff,
  D: 0xd4ec5e,
  E: 0xbcc8ff,
};

export const SHOW_WHY = 'Show why';
export const YOUR_ANSWER = 'your answer';
export const MINES_LEFT = 'Mines left';

/** A screen reader is told how many cells there are, where naming them would take too long. */
const CELLS_NAMED = 8;

export function forwardLabel({ isReadThrough }: Unfolding): string {
  return isReadThrough ? 'Done' : 'Next step';
}

/** A tile that has a mark, so that the key can show it just as the board does. */
export function sampleTile({ marks }: HintPage, role: MarkRole, tiles: string): string {
  const marked = [...marks].flatMap(([cell, mark]) =>
    mark.role === role && !mark.letter ? tiles[cell] : [],
  );
  const hasOne = marked.length > 0 && !marked.includes(TILE.covered);
  return hasOne ? marked[0] : TILE.covered;
}

/** A page for a screen reader, which names each cell that the picture marks. */
export function spokenPage({ page, progress }: Unfolding, size: Size): string {
  const marks = [...page.marks];
  const named = new Set<string>();
  const sentence = page.sentence.map((part) => {
    if (typeof part === 'string') return part;
    const cell = marks.find(([, { letter }]) => letter === part.letter)?.[0];
    const place =
      cell === undefined || named.has(part.letter) ? '' : `, ${describeCell(size, cell)}`;
    named.add(part.letter);
    return `${part.text} (${part.letter}${place})`;
  });
  const key = page.key.flatMap(({ role, label }) => {
    const cells = marks.filter(([, mark]) => mark.role === role && !mark.letter);
    return cells.length > 0
      ? `${label}: ${placesOf(
          cells.map(([cell]) => cell),
          size,
        )}.`
      : [];
  });
  return [`${page.title}, ${progress}.`, sentence.join(''), ...key].join(' ');
}

function placesOf(cells: Cell[], size: Size): string {
  if (cells.length <= CELLS_NAMED) {
    const places = cells.map((cell) => describeCell(size, cell));
    return listed(places, 'and');
  }
  const [first, last] = cornersOf(cells, size).map((cell) => describeCell(size, cell));
  return `${cells.length} cells, from ${first} to ${last}`;
}

/** The top left and bottom right of the part of the board that a page speaks of. */
export function citedCorners(page: HintPage | undefined, size: Size): [Cell, Cell] | undefined {
  if (!page?.marks.size) return undefined;
  const cells = [...page.marks.keys()];
  // The cell that was opened may be far from the rest.
  const cited = cells.filter((cell) => page.marks.get(cell)?.role !== 'opened');
  return cornersOf(cited.length > 0 ? cited : cells, size);
}

function cornersOf(cells: Cell[], size: Size): [Cell, Cell] {
  const columns = cells.map((cell) => columnOf(size, cell)).sort((a, b) => a - b);
  const rows = cells.map((cell) => rowOf(size, cell)).sort((a, b) => a - b);
  const corner = (index: number) => rows[index] * size.width + columns[index];
  return [corner(0), corner(cells.length - 1)];
}
