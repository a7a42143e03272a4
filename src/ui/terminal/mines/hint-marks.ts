import type { Cell } from '../../../games/mines/grid.ts';
import type { HintPage, Mark } from '../../../games/mines/telling/hint-pages.ts';
import { isOpen, TILE } from '../../../games/mines/types.ts';
import { LETTER_COLOURS } from '../../shared/mines/hint-display.ts';
import { mix } from '../draw/colour.ts';
import type { Look } from '../draw/look.ts';
import type { TileLook } from './board.ts';

const FILLS = {
  clue: 0xffffff,
  shared: 0xf3eecf,
  shading: 0x8d8663,
  mine: 0xc4262e,
  known: 0x6e3b4a,
  supposedMine: 0xffc9c2,
  supposedSafe: 0xbff0d8,
};

/** How far the rest of the board fades, on the page that says where to look. */
const FADE = 0.4;

/** A cell as a hint's page shows it. */
export function withHintPage(
  face: TileLook,
  cell: Cell,
  tile: string,
  page: HintPage | undefined,
  look: Look,
): TileLook {
  const mark = page?.marks.get(cell);
  if (mark) return withMark(face, tile, mark, look);
  if (page?.kind !== 'look' || page.marks.size === 0 || !look.filled) return face;
  const { page: behind } = look.colours;
  return { ...face, fg: mix(face.fg, behind, FADE), bg: mix(face.bg, behind, FADE) };
}

/** A number's colours, on the board and in a sentence. */
export function letterStyle(letter: string, look: Look): Pick<TileLook, 'fg' | 'bg'> {
  const bg = LETTER_COLOURS[letter];
  return { fg: look.filled ? look.colours.onAccent : bg, bg };
}

/** Each role has a sign of its own as well as a colour. A flag stays in sight under any of them. */
export function withMark(
  face: TileLook,
  tile: string,
  { role, letter }: Mark,
  look: Look,
): TileLook {
  const { good, bad, accent, onAccent, paper, page, text: ink } = look.colours;
  const isFlag = tile === TILE.flag;
  const mine = isFlag ? '⚑' : '●';
  const red = (filledInk: number) => (look.filled ? filledInk : bad);
  switch (role) {
    case 'area':
      return {
        text: isOpen(tile) || isFlag ? face.text : '░░',
        fg: page,
        bg: ink,
        stark: true,
      };
    case 'clue':
      return letter
        ? { text: tile + letter, ...letterStyle(letter, look) }
        : { text: tile, fg: onAccent, bg: FILLS.clue, stark: true };
    case 'shared':
      return {
        text: isFlag ? '⚑▒' : '▒▒',
        fg: look.filled ? FILLS.shading : ink,
        bg: FILLS.shared,
      };
    case 'safe':
      if (isFlag || tile === TILE.wrongFlag)
        return { text: '⚑ok', crowded: { text: '⚑k' }, fg: page, bg: good, stark: true };
      return { text: 'ok', fg: page, bg: good, stark: true };
    case 'guess':
      return { text: '?', fg: onAccent, bg: accent, stark: true };
    case 'opened':
      if (tile === TILE.exploded) return face;
      return { text: '><', fg: red(paper), bg: FILLS.mine };
    case 'mine':
      return { text: `${mine}!`, fg: red(paper), bg: FILLS.mine };
    case 'known':
      return { text: mine, fg: red(paper), bg: FILLS.known };
    case 'supposed-mine':
      return { text: `${mine}?`, fg: red(onAccent), bg: FILLS.supposedMine };
    case 'supposed-safe':
      return { text: 'o?', fg: look.filled ? onAccent : good, bg: FILLS.supposedSafe };
  }
}
