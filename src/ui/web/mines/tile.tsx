import type { MarkRole } from '../../../games/mines/telling/hint-pages.ts';
import { isOpen, TILE } from '../../../games/mines/types.ts';

const KINDS: Record<string, { style: string; name: string }> = {
  [TILE.covered]: { style: 'covered', name: 'covered' },
  [TILE.flag]: { style: 'covered flag', name: 'flagged' },
  [TILE.question]: { style: 'covered', name: 'question mark' },
  [TILE.mine]: { style: 'mine', name: 'mine' },
  [TILE.exploded]: { style: 'mine exploded', name: 'exploded mine' },
  [TILE.wrongFlag]: { style: 'covered flag wrong', name: 'wrong flag' },
};

export function tileStyle(tile: string): string {
  return `tile ${isOpen(tile) ? `open n${tile}` : KINDS[tile].style}`;
}

export function tileText(tile: string): string {
  return tile === TILE.question || (isOpen(tile) && tile !== '0') ? tile : '';
}

export function tileName(tile: string): string {
  return isOpen(tile) ? tile.replace('0', 'blank') : KINDS[tile].name;
}

/** A small board that is only looked at. */
export function BoardPicture({
  rows,
  marks = {},
}: {
  rows: string[];
  marks?: Record<number, MarkRole>;
}) {
  return (
    <div class="board-picture" style={{ '--columns': rows[0].length }} aria-hidden="true">
      {[...rows.join('')].map((tile, cell) => (
        <div key={cell} class={`${tileStyle(tile)} ${marks[cell] ? `hint-${marks[cell]}` : ''}`}>
          {tileText(tile)}
        </div>
      ))}
    </div>
  );
}
