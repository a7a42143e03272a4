/** A board as Deduce printed it. A cell is a digit, `.` if covered, `F`, or `X` for a mine shown at the end. */
export interface PrintedBoard {
  rows: string[];
  mines?: number;
}

/** A hint puts a sign or a letter after the tiles that it cites. */
const NUMBERED_TILE = /(?:\[ *(\d+|F)\]|([0-8X]))[A-Za-z<~*+?]? */g;
const NARROW_TILE = /([#.0-8FX])\S? */g;
const NARROW_ROW = /^(\d+) \| +([^| ][^|]*)$/;
const NARROW_LEGEND = '# is covered';
const HEAT_TILE = /(?:[[>](?:\d\d|ok|\*\*)[\]<]|([0-8])) */g;
const HEAT_ROW = /^(\d+) +(\S.*)$/;
const FLAGS_LEFT = /^Flags left: (-?\d+)/;

/** Reads what the prompt or `solve` drew, among any other lines. Of several boards, it is the last. */
export function readPrinted(lines: string[]): PrintedBoard | undefined {
  const rows = heatRows(lines) ?? narrowRows(lines) ?? numberedRows(lines);
  if (!rows) return undefined;
  const count = (sign: string) => rows.join('').split(sign).length - 1;
  if (count('X') > 0) return { rows, mines: count('X') };
  const [, left] = FLAGS_LEFT.exec(lines.findLast((line) => FLAGS_LEFT.test(line)) ?? '') ?? [];
  return { rows, mines: left === undefined ? undefined : Number(left) + count('F') };
}

/** The cells of a line that holds nothing but tiles. */
function rowIn(line: string, tile: RegExp, cellOf: (tile: string[]) => string): string | undefined {
  const tiles = [...line.matchAll(tile)];
  const isWhole = tiles.reduce((length, [text]) => length + text.length, 0) === line.length;
  return isWhole ? tiles.map(cellOf).join('') : undefined;
}

function numberedRows(lines: string[]): string[] | undefined {
  if (!lines.some((line) => /\[ *(\d+|F)\]/.test(line) || FLAGS_LEFT.test(line))) return undefined;
  const rows = lines.map((line) =>
    rowIn(line, NUMBERED_TILE, ([, label, open]) => open ?? (label === 'F' ? 'F' : '.')),
  );
  // An answer to the prompt's question is a line of digits too, but has no spaces.
  const last = rows.findLastIndex((row, at) => row !== undefined && /[ [X]/.test(lines[at]));
  const first = rows.findLastIndex((row, at) => at < last && row === undefined) + 1;
  return last < 0 ? undefined : (rows.slice(first, last + 1) as string[]);
}

/** A wide board comes in bands of columns, each under a ruler. */
function narrowRows(lines: string[]): string[] | undefined {
  const isLegend = (line: string) => line.startsWith(NARROW_LEGEND);
  const hasRuler = lines.some(
    (line, at) => /^0 \| /.test(line) && /^\d( +\d+){2,}$/.test(lines[at - 1]),
  );
  if (!hasRuler && !lines.some(isLegend)) return undefined;
  const last = lines.findLastIndex((line) => NARROW_ROW.test(line));
  const first = lines.findLastIndex((line, at) => at < last && isLegend(line)) + 1;
  return joinedBands(lines.slice(first, last + 1), NARROW_ROW, (tiles) =>
    rowIn(tiles, NARROW_TILE, ([, face]) => ({ '.': '0', '#': '.' })[face] ?? face),
  );
}

function heatRows(lines: string[]): string[] | undefined {
  const isRuler = (line: string, at: number) => {
    const columns = line.split(/ +/).map(Number);
    const [, label, tiles = ''] = HEAT_ROW.exec(lines[at + 1] ?? '') ?? [];
    const counts = columns.every((column, index) => column === columns[0] + index);
    return counts && label === '1' && heatRow(tiles)?.length === columns.length;
  };
  const first = lines.findIndex(isRuler);
  if (first < 0) return undefined;
  const rest = lines.slice(first).filter((line, at) => !isRuler(line, first + at));
  return joinedBands(rest, HEAT_ROW, heatRow);
}

const heatRow = (tiles: string) => rowIn(tiles, HEAT_TILE, ([, open]) => open ?? '.');

/** Puts together the pieces of each row, which bear the same label. */
function joinedBands(
  lines: string[],
  labelled: RegExp,
  read: (tiles: string) => string | undefined,
): string[] | undefined {
  const rows = new Map<string, string>();
  for (const line of lines) {
    const [, label, tiles] = labelled.exec(line) ?? [];
    const cells = label && read(tiles);
    if (cells) rows.set(label, (rows.get(label) ?? '') + cells);
  }
  return rows.size > 0 ? [...rows.values()] : undefined;
}
