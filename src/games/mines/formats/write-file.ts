import type { Ms } from '../../../core/game.ts';
import { Match } from '../../../core/match.ts';
import { range } from '../../../core/numbers.ts';
import { type GameRecord, PATH_UNITS } from '../../../core/record.ts';
import { InputError } from '../../../core/result.ts';
import { type Cell, columnOf, rowOf } from '../grid.ts';
import { Mines } from '../layout.ts';
import { withFlagsLogged } from '../logged-flags.ts';
import { clicksOf } from '../measures.ts';
import { markMove } from '../mouse.ts';
import { rowsOf } from '../position.ts';
import { minesRules } from '../rules.ts';
import { hasBoard, MARK_TILES, type MinesRecord, TILE } from '../types.ts';
import { writeMbf, writeMbfHex } from './mbf.ts';
import type { EventKind, MouseEvent } from './recording.ts';

export const WRITTEN_FORMATS = ['rawvf', 'mbf', 'hex'] as const;
export type WrittenFormat = (typeof WRITTEN_FORMATS)[number];

/** A game or its board, for another program. */
export function writeForeign(
  record: GameRecord,
  format: WrittenFormat,
): string | Uint8Array<ArrayBuffer> {
  if (!hasBoard(record)) {
    throw new InputError('Only a Minesweeper game whose mines were laid can be written so.');
  }
  const layout = Mines.at(record.options, record.deal.mines);
  if (format === 'rawvf') return writeRawvf(withFlagsLogged(record), layout);
  return format === 'mbf' ? writeMbf(layout) : `${writeMbfHex(layout)}\n`;
}

const CLICKS = { left: ['lc', 'lr'], right: ['rc', 'rr'], chord: ['mc', 'mr'] } as const;

function writeRawvf(record: MinesRecord, layout: Mines): string {
  const marks = record.log.some(({ type }) => type === 'question');
  const header = {
    RawVF_Version: 'Rev5',
    Program: 'Deduce',
    Player: record.source?.player,
    Timestamp: record.startedAt,
    Width: layout.width,
    Height: layout.height,
    Mines: record.options.mines,
    Marks: marks ? 'On' : 'Off',
    SquareSize: PATH_UNITS,
    Time: seconds(record.elapsedMs),
    Status: Match.replay(minesRules, record).outcome,
    Mode: ['fresh', 'refereed', 'foreign'].includes(record.origin) ? 'Classic' : 'UPK',
  };
  const events = [...wastedClicks(record), ...clicksOfMoves(record, marks), ...pathOf(record)];
  const lines = [
    ...Object.entries(header).flatMap(([key, value]) =>
      value === undefined ? [] : `${key}: ${value}`,
    ),
    'Board:',
    ...rowsOf(Array.from(layout, (isMine) => (isMine ? '*' : '0')).join(''), layout.width),
    'Events:',
    ...events.sort((a, b) => a.atMs - b.atMs).map(lineOf),
  ];
  return `${lines.join('\n')}\n`;
}

const seconds = (ms: Ms) => (ms / 1000).toFixed(3);

function lineOf({ atMs, kind, x, y }: MouseEvent): string {
  if (kind === 'mt') return `${seconds(atMs)} mt`;
  const [column, row] = [x, y].map((pixel) => Math.floor(pixel / PATH_UNITS) + 1);
  return `${seconds(atMs)} ${kind} ${column} ${row} (${x} ${y})`;
}

function eventsAt(
  { options }: MinesRecord,
  kinds: readonly EventKind[],
  cell: Cell,
  atMs: Ms,
): MouseEvent[] {
  const [x, y] = [columnOf(options, cell), rowOf(options, cell)].map(
    (place) => (place + 0.5) * PATH_UNITS,
  );
  return kinds.map((kind) => ({ kind, atMs, x, y }));
}

function clicksOfMoves(record: MinesRecord, marksAtFirst: boolean): MouseEvent[] {
  const tiles = new Map<Cell, string>();
  let marks = marksAtFirst;
  return record.log.flatMap((move) => {
    if (!('cell' in move) || move.type === 'hint') return [];
    const { type, cell, atMs } = move;
    if (type === 'open' || type === 'chord') {
      return eventsAt(record, type === 'open' ? CLICKS.left : CLICKS.chord, cell, atMs);
    }
    // A right click only cycles, and what follows a flag depends on the switch.
    const kinds: EventKind[] = [];
    for (let tile = tiles.get(cell) ?? TILE.covered; tile !== MARK_TILES[type]; ) {
      if (tile === TILE.flag && marks !== (type === 'question')) {
        marks = !marks;
        kinds.push('mt');
      }
      kinds.push(...CLICKS.right);
      tile = MARK_TILES[markMove(cell, tile, marks).type];
    }
    tiles.set(cell, MARK_TILES[type]);
    return eventsAt(record, kinds, cell, atMs);
  });
}

/** No game wastes more, and a record that says so must not fill the disk. */
const MOST_WASTED = 10_000;

/** A record keeps only their number, so they go at the start, where they change nothing. */
function wastedClicks(record: MinesRecord): MouseEvent[] {
  const wasted = clicksOf({ ...record, log: [] });
  const { width, height } = record.options;
  return (['left', 'right', 'chord'] as const).flatMap((button) => {
    // A chord counts only on the board. The others go just below it.
    const cell = button === 'chord' ? 0 : width * height;
    const count = Math.min(wasted[button], MOST_WASTED);
    return range(count).flatMap(() => eventsAt(record, CLICKS[button], cell, 0));
  });
}

function pathOf({ input }: MinesRecord): MouseEvent[] {
  return (input?.path ?? []).map(([atMs, x, y]) => ({ kind: 'mv', atMs, x, y }));
}
