import { clamp, range } from '../../../core/numbers.ts';
import type { Cell } from '../../../games/mines/grid.ts';
import type { Tiled } from '../../../games/mines/position.ts';
import type { Mark, MarkRole } from '../../../games/mines/telling/hint-pages.ts';
import { isOpen, TILE } from '../../../games/mines/types.ts';
import { bandsOf, terminalColumns } from './bands.ts';

/** The sign that follows a marked tile, and what the key says of it. A lettered number has its letter. */
const SIGNS: Partial<Record<MarkRole, [sign: string, meaning: string]>> = {
  clue: ['<', 'a number that is used'],
  shared: ['~', 'shared'],
  mine: ['*', 'a mine'],
  known: ['*', 'a mine'],
  safe: ['+', 'safe'],
  guess: ['?', 'the best guess'],
};

interface GridOptions {
  /** The cells that a hint cites. They get a sign each, and a key under the board. */
  marks?: ReadonlyMap<Cell, Mark>;
  /** At the end, a flag that is still a flag lies on a mine. */
  showsMines?: boolean;
  /** How wide it may be. */
  columns?: number;
}

/** A board in lines, with its tiles numbered from 1. */
export function drawGrid(board: Tiled, options: GridOptions = {}): string[] {
  const { marks = new Map<Cell, Mark>(), showsMines, columns = terminalColumns() } = options;
  const mineTiles: string[] = showsMines ? [TILE.mine, TILE.exploded, TILE.flag] : [];
  const faces = [...board.tiles].map((tile) => {
    if (mineTiles.includes(tile)) return 'X';
    if (isOpen(tile)) return tile;
    return tile === TILE.flag || tile === TILE.wrongFlag ? 'F' : '#';
  });
  const digits = Math.max(2, String(faces.length).length);
  const lines =
    board.width * (digits + 3) <= columns
      ? numberedGrid(board, faces, marks, digits)
      : narrowGrid(board, faces, marks, columns);
  return [...lines, ...keyOf(marks)].map((line) => line.trimEnd());
}

function signOf(mark: Mark | undefined): string {
  return (mark && (mark.letter ?? SIGNS[mark.role]?.[0])) ?? ' ';
}

/** Covered tiles wear brackets, so that a tile's number is never taken for a count of mines. */
function numberedGrid(
  { width, height }: Tiled,
  faces: string[],
  marks: ReadonlyMap<Cell, Mark>,
  digits: number,
): string[] {
  const drawTile = (cell: Cell): string => {
    const face = faces[cell];
    const sign = signOf(marks.get(cell));
    if (face !== '#' && face !== 'F') return ` ${face.padStart(digits)}${sign} `;
    return `[${(face === 'F' ? face : `${cell + 1}`).padStart(digits)}]${sign}`;
  };
  return range(height).map((row) =>
    range(width)
      .map((column) => drawTile(row * width + column))
      .join(''),
  );
}

/** A character a tile, between rulers that add up to its number. */
function narrowGrid(
  { width, height }: Tiled,
  faces: string[],
  marks: ReadonlyMap<Cell, Mark>,
  columns: number,
): string[] {
  const indent = `${(height - 1) * width} | `.length;
  const room = columns - indent - 1;
  const tileWidth = clamp(Math.floor(room / width), 2, 3);
  const drawTile = (cell: Cell) =>
    `${faces[cell].replace('0', '.')}${signOf(marks.get(cell))}`.padStart(tileWidth);
  const drawBand = (band: number[]) => [
    ...ruler(band, tileWidth).map((line) => ' '.repeat(indent) + line),
    ...range(height).map((row) => {
      const tiles = band.map((column) => drawTile(row * width + column));
      return `${row * width} | `.padStart(indent) + tiles.join('');
    }),
  ];
  const row = height > 1 ? width : 0;
  return [
    ...bandsOf(width, Math.floor(room / tileWidth)).flatMap(drawBand),
    `# is covered. Add a tile's row to its column: ${row} and 5 make tile ${row + 5}.`,
  ];
}

/** Numbers that would run together are written downwards. */
function ruler(band: number[], tileWidth: number): string[] {
  const numbers = band.map((column) => `${column + 1}`);
  const digits = numbers[numbers.length - 1].length;
  if (digits < tileWidth) return [numbers.map((text) => `${text} `.padStart(tileWidth)).join('')];
  return range(digits).map((place) =>
    numbers.map((text) => `${text.padStart(digits)[place]} `.padStart(tileWidth)).join(''),
  );
}

function keyOf(marks: ReadonlyMap<Cell, Mark>): string[] {
  const all = [...marks.values()];
  const letters = [...new Set(all.flatMap(({ letter }) => letter ?? []))].sort();
  const signs = Object.entries(SIGNS)
    .filter(([role]) => all.some((mark) => mark.role === role && !mark.letter))
    .map(([, [sign, meaning]]) => `${sign} ${meaning}`);
  const lettered = letters.length > 1 ? 'the numbers that are used' : 'the number that is used';
  const entries = [
    ...(letters.length > 0 ? [`${letters.join(' ')} ${lettered}`] : []),
    ...new Set(signs),
  ];
  return entries.length > 0 ? [`Key:  ${entries.join('   ')}`] : [];
}
