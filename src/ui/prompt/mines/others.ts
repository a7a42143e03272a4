import { range } from '../../../core/numbers.ts';
import { counted } from '../../../core/words.ts';
import type { Cell } from '../../../games/mines/grid.ts';
import { isOpen, type MinesView, TILE } from '../../../games/mines/types.ts';
import type { PlaceMarks, RoomRound } from '../../../session/room-round.ts';

const MOST_TILES = 6;
const MOST_PLAYERS = 8;

/** "tile 7", "tiles 7 8", or for many "12 tiles" */
function tileList(cells: Cell[]): string {
  if (cells.length > MOST_TILES) return counted(cells.length, 'tile');
  return `${cells.length > 1 ? 'tiles' : 'tile'} ${cells.map((cell) => cell + 1).join(' ')}`;
}

/** "Ann tiles 7 8, Ben tile 2" */
function byPlayer(cells: Cell[], room: RoomRound, kind: keyof PlaceMarks): string {
  const cellsOf = new Map<string, Cell[]>();
  for (const cell of cells) {
    const name = room.marksAt(cell)?.[kind]?.name;
    if (name) cellsOf.set(name, [...(cellsOf.get(name) ?? []), cell]);
  }
  const parts = [...cellsOf].map(([name, own]) => `${name} ${tileList(own)}`);
  const others = parts.splice(MOST_PLAYERS).length;
  return [...parts, ...(others > 0 ? [`and ${others} more`] : [])].join(', ');
}

function sentences(parts: Record<string, string>): string[] {
  return Object.entries(parts).flatMap(([label, text]) => (text ? `${label}: ${text}.` : []));
}

/** Whose flags are on a shared board, and where each player last moved. */
export function describeMarks({ tiles }: MinesView, room: RoomRound): string[] {
  const cells = range(tiles.length);
  return sentences({
    Flags: byPlayer(cells, room, 'flag'),
    'Last moves': byPlayer(cells, room, 'last'),
  });
}

/** One line, since a whole board for each of the others' moves could never be followed. */
export function describeChanges(before: MinesView, after: MinesView, room: RoomRound): string[] {
  const changed = range(after.tiles.length).filter(
    (cell) => before.tiles[cell] !== after.tiles[cell],
  );
  if (changed.length === 0) return [];
  const opened = changed.filter((cell) => isOpen(after.tiles[cell]));
  const lifted = changed.filter(
    (cell) => before.tiles[cell] === TILE.flag && !opened.includes(cell),
  );
  const told = sentences({
    Opened: opened.length > 0 ? tileList(opened) : '',
    Flagged: byPlayer(changed, room, 'flag'),
    Unflagged: lifted.length > 0 ? tileList(lifted) : '',
  });
  return [[...told, 'Enter shows the board.'].join(' ')];
}
