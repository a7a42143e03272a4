import { clamp } from '../../core/numbers.ts';
import { InputError } from '../../core/result.ts';
import { readLines } from '../../core/text.ts';
import { counted } from '../../core/words.ts';
import { LONGEST_POSITION, readPositions } from './formats/position-text.ts';
import { cellCount, type Size } from './grid.ts';
import { MINES_LEVELS } from './levels.ts';
import { type Position, type Tiled, tiled } from './position.ts';
import { readPositionLink } from './position-link.ts';
import { mineCountsOf } from './solver/mine-counts.ts';

/** Intermediate's, for a board of no usual size. */
const USUAL_DENSITY = 0.16;

export interface PastedPosition {
  position: Tiled;
  /** What the player must know about how it was read. */
  caveat: string;
}

export function checkPositionSize(bytes: number): void {
  if (bytes > LONGEST_POSITION) throw new InputError('it is too long to be a position');
}

/** The first position in a text or a link. Throws an InputError that says why there is none. */
export async function readPasted(text: string): Promise<PastedPosition> {
  checkPositionSize(text.length);
  // A long link that is copied from a terminal comes in several lines.
  const linked = readPositionLink(text.trim().includes(' ') ? text : text.replace(/\s/g, ''));
  if (linked) return { position: tiled(linked), caveat: '' };
  try {
    const [first, second] = await firstTwo(text);
    const caveat = second ? 'That holds several positions, and this is the first.' : '';
    return { position: tiled(first), caveat };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Rows often come with no mine count. Any other fault is met again here.
    const [bare] = await firstTwo(text, 0);
    const { fewest = 0, most = Infinity } = mineCountsOf(tiled(bare)) ?? {};
    const mines = clamp(usualMines(bare), fewest, most);
    const caveat = `No mine count was given, so this assumes ${counted(mines, 'mine')}. Set the true count.`;
    return { position: tiled({ ...bare, mines }), caveat };
  }
}

async function firstTwo(text: string, mines?: number): Promise<Position[]> {
  async function* chunks() {
    yield new TextEncoder().encode(text);
  }
  const found: Position[] = [];
  for await (const { position } of readPositions(readLines(chunks(), LONGEST_POSITION), mines)) {
    if (found.push(position) === 2) break;
  }
  if (found.length === 0) throw new InputError('it holds no position');
  return found;
}

function usualMines(size: Size): number {
  const level = Object.values(MINES_LEVELS).findLast(
    ({ width, height }) => width === size.width && height === size.height,
  );
  return level?.mines ?? Math.ceil(cellCount(size) * USUAL_DENSITY);
}
