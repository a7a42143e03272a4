import type { Cell } from '../../../games/mines/grid.ts';
import { isOpen, type MinesView, TILE } from '../../../games/mines/types.ts';
import { rulerMark } from '../../shared/mines/ruler.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { mix, type Rgb } from '../draw/colour.ts';
import type { Look } from '../draw/look.ts';
import type { Viewport } from './layout.ts';

/** How one cell looks. */
export interface TileLook {
  text: string;
  fg: Rgb;
  bg: Rgb;
  stark?: boolean;
  /** Two characters to put around the text, where the tile is wide enough. */
  brackets?: string;
  /** Whether it is pointed at from below, where the tile is tall enough. */
  isPointedAt?: boolean;
  /** What it says where it fills its tile, and would run into its neighbours' text. */
  crowded?: Partial<Pick<TileLook, 'text' | 'stark'>>;
}

export const POINTER = '^';

/** Changes a cell's usual face. `shade` says which of the checkerboard's two shades it has. */
export type TileStyler = (cell: Cell, face: TileLook, shade: number) => TileLook;

/** The same on a light page and on a dark one. */
const CLASSIC = {
  covered: [0x9e9e9e, 0x949494],
  open: [0xdadada, 0xd0d0d0],
  numbers: [0x0000d7, 0x005f00, 0xaf0000, 0x00005f, 0x5f0000, 0x005f5f, 0x000000, 0x4e4e4e],
  ink: 0x000000,
  paper: 0xffffff,
  flag: 0x870000,
  blast: 0xd70000,
};

function classicFaceOf(tile: string, shade: number, look: Look): TileLook {
  const { numbers, ink, paper, flag, blast } = CLASSIC;
  const covered = CLASSIC.covered[shade];
  const open = CLASSIC.open[shade];
  if (tile === '0') return { text: '', fg: ink, bg: open };
  if (isOpen(tile)) return { text: tile, fg: numbers[Number(tile) - 1], bg: open };
  switch (tile) {
    case TILE.flag:
      return { text: '⚑', fg: flag, bg: covered };
    case TILE.question:
      return { text: '?', fg: ink, bg: covered };
    case TILE.mine:
      return { text: '●', fg: ink, bg: open };
    case TILE.exploded:
      return { text: 'X', fg: paper, bg: blast, stark: true };
    case TILE.wrongFlag:
      return { text: '!', fg: paper, bg: ink };
    default:
      return { text: look.solid ? '' : '■', fg: mix(covered, ink, 0.4), bg: covered };
  }
}

export function faceOf(tile: string, shade: number, look: Look): TileLook {
  if (look.greyTiles) return classicFaceOf(tile, shade, look);
  const { colours } = look;
  const covered = colours.covered[shade];
  const open = colours.open[shade];
  if (tile === '0') return { text: look.filled ? '' : '·', fg: colours.faint, bg: open };
  if (isOpen(tile)) return { text: tile, fg: colours.numbers[Number(tile) - 1], bg: open };
  switch (tile) {
    case TILE.flag:
      return { text: '⚑', fg: look.filled ? colours.paper : colours.bad, bg: colours.flagged };
    case TILE.question:
      return { text: '?', fg: colours.paper, bg: covered };
    case TILE.mine:
      return { text: '●', fg: colours.bad, bg: mix(open, colours.bad, 0.2) };
    case TILE.exploded:
      return { text: 'X', fg: colours.page, bg: colours.bad, stark: true };
    case TILE.wrongFlag:
      return { text: '!', fg: colours.page, bg: colours.muted };
    default:
      // Without blocks of colour, a covered cell needs a mark of its own.
      return {
        text: look.solid ? '' : '■',
        fg: mix(covered, colours.muted, look.filled ? 0.6 : 1),
        bg: covered,
      };
  }
}

export function drawBoard(
  canvas: Canvas,
  look: Look,
  viewport: Viewport,
  view: MinesView,
  restyle: TileStyler,
): void {
  const { board, tile, columns, rows } = viewport.layout;
  for (let down = 0; down < rows; down++) {
    for (let across = 0; across < columns; across++) {
      const column = viewport.left + across;
      const row = viewport.top + down;
      const cell = row * view.width + column;
      // Small tiles touch, so only a checkerboard tells them apart.
      const shade = tile.height === 1 ? (column + row) % 2 : 0;
      const rect = { x: board.x + across * tile.width, y: board.y + down * tile.height, ...tile };
      const face = restyle(cell, faceOf(view.tiles[cell], shade, look), shade);
      const isCrowded = face.text.length >= tile.width;
      drawTile(canvas, look, rect, isCrowded ? { ...face, ...face.crowded } : face);
    }
  }
}

/** The numbers of the columns and rows in view, which is how a review names a cell. */
export function drawRulers(canvas: Canvas, look: Look, viewport: Viewport): void {
  const { layout, left, top, cutOff } = viewport;
  const { board, tile, columns, rows } = layout;
  const style = { fg: look.colours.muted };
  const isCrowded = `${left + columns}`.length >= tile.width;
  const faceWidth = tile.height === 1 ? tile.width : tile.width - 1;
  // From the right, so that a long number covers the dot after it.
  for (let across = columns - 1; across >= 0; across--) {
    const mark = rulerMark(left + across, isCrowded);
    const x = board.x + across * tile.width;
    canvas.centred({ x, y: 0, width: faceWidth, height: 1 }, board.y - 1, mark, style);
  }
  for (let down = 0; down < rows; down++) {
    const mark = rulerMark(top + down, false);
    const y = board.y + down * tile.height + Math.floor((tile.height - 1) / 2);
    canvas.text(board.x - mark.length - 1, y, mark, style);
  }
  const ends = {
    '←': [board.x - 1, board.y - 1],
    '→': [board.x + board.width, board.y - 1],
    '↑': [board.x - 1, board.y],
    '↓': [board.x - 1, board.y + board.height - 1],
  };
  for (const [arrow, [x, y]] of Object.entries(ends)) {
    if (cutOff.includes(arrow)) canvas.text(x, y, arrow, { fg: look.colours.accentText });
  }
}

function drawTile(canvas: Canvas, look: Look, rect: Rect, face: TileLook): void {
  const { x, y, height } = rect;
  const width = height === 1 ? rect.width : rect.width - 1;
  const middle = y + Math.floor((height - 1) / 2);
  const style = { fg: face.fg, bg: face.bg, bold: true, stark: face.stark };
  if (look.solid && height === 3) {
    canvas.text(x, y, '▆'.repeat(width), { fg: face.bg });
    canvas.text(x, y + 2, '▂'.repeat(width), { fg: look.colours.page, bg: face.bg });
  } else if (look.solid && height === 2) {
    canvas.text(x, y + 1, '▀'.repeat(width), { fg: mix(face.bg, look.colours.page, 0.2) });
  }

  if (face.isPointedAt && height > 1) {
    const pointer = { fg: look.colours.accentText, bg: look.colours.page, bold: true };
    canvas.text(x, y + height - 1, POINTER.repeat(width), pointer);
  }

  const text = bracketed(face, width);
  canvas.fill({ x, y: middle, width, height: 1 }, style);
  canvas.text(x + Math.floor((width - text.length) / 2), middle, text, style);
}

/** The text with as many of its brackets as fit. */
function bracketed({ text, brackets }: TileLook, width: number): string {
  if (!brackets) return text;
  const inner = text || ' ';
  if (inner.length + 2 <= width) return brackets[0] + inner + brackets[1];
  return inner.length < width ? inner + brackets[1] : inner;
}
