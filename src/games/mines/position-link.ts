import { InputError } from '../../core/result.ts';
import { rewording } from '../../core/rewording.ts';
import { type Position, rowsOf, type Tiled, tiled } from './position.ts';

const PAGE = '#/analysis';
const LINK = /#\/analysis\?(\S*)/;
const BOARD = /^(\d+)x(\d+)x(\d+)$/;

/**
 * A position's link, after the address of a web app. Covered cells are written as H, since a chat
 * takes a link's last dots for punctuation.
 */
export function positionLink({ width, height, mines, tiles }: Tiled, site = ''): string {
  const rows = rowsOf(tiles.replace(/[^0-8F]/g, 'H'), width).join('-');
  return `${site}${PAGE}?board=${width}x${height}x${mines}&rows=${rows}`;
}

/** Undefined for a text that holds no such link. Throws an InputError for a link that is spoiled. */
export function readPositionLink(text: string): Position | undefined {
  const query = LINK.exec(text)?.[1];
  if (query === undefined) return undefined;
  const board = BOARD.exec(/(?:^|&)board=([^&]*)/.exec(query)?.[1] ?? '');
  const cells = /(?:^|&)rows=([\w-]*)/.exec(query)?.[1];
  if (!board || !cells) throw new InputError('the link holds no position, and may be cut short');
  const [width, height, mines] = board.slice(1).map(Number);
  const position = { width, height, mines, rows: cells.replace(/h/gi, '.').split('-') };
  rewording(
    (complaint) => `the link is spoiled or cut short: ${complaint}`,
    () => tiled(position),
  );
  return position;
}
