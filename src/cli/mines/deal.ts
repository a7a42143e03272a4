import type { Command } from 'commander';
import { quoted } from '../../core/plain-text.ts';
import { seededRandom } from '../../core/random.ts';
import { InputError } from '../../core/result.ts';
import { randomId } from '../../core/system.ts';
import { dealMines } from '../../games/mines/dealer.ts';
import { type Cell, cellAt, cellCount, centreOf, type Size } from '../../games/mines/grid.ts';
import { rowsOf } from '../../games/mines/position.ts';
import { dealShortfall, describeCell } from '../../games/mines/words.ts';
import { seedOption, wholeNumberOption } from '../flags.ts';
import { printData, warn } from '../output.ts';
import { type BoardFlags, boardOptions, requiredBoard } from './flags.ts';

interface Flags extends BoardFlags {
  start?: string;
  count: number;
  seed?: string;
  json?: boolean;
}

/** Writing each board by itself took a quarter of the time. */
const CELLS_IN_A_WRITE = 20_000;

export function addCommand(program: Command): void {
  const command = program
    .command('deal')
    .description('print Minesweeper boards, no-guess unless told otherwise');
  for (const option of boardOptions()) command.addOption(option);
  command
    .option('--start <column,row>', 'the first cell, counted from 1; the middle if left out')
    .addOption(wholeNumberOption('--count <boards>', 'how many', 1).default(1))
    .addOption(seedOption())
    .option('--json', 'print a line of JSON for each board')
    .action(dealBoards);
}

async function dealBoards(flags: Flags): Promise<void> {
  const board = requiredBoard(flags);
  const { width, height } = board;
  const asked = flags.deal ?? 'no-guess';
  const start = flags.start === undefined ? centreOf(board) : parseStart(board, flags.start);
  const random = seededRandom(flags.seed ?? randomId());
  const cells = Buffer.alloc(cellCount(board));

  function nextBoard(): string {
    const { kind, mines } = dealMines(board, asked, start, random);
    const shortfall = dealShortfall(asked, kind);
    if (shortfall) warn(shortfall);
    cells.fill('.');
    for (const mine of mines) cells[mine] = '*'.charCodeAt(0);
    const rows = rowsOf(cells.toString('latin1'), width);
    if (flags.json) return JSON.stringify({ width, height, start, rows, deal: kind });
    const heading = `${width}x${height}x${board.mines}, ${kind} from ${describeCell(board, start)}`;
    return [heading, ...rows, ''].join('\n');
  }

  const boardsInAWrite = Math.ceil(CELLS_IN_A_WRITE / cells.length);
  for (let left = flags.count; left > 0; left -= boardsInAWrite) {
    const boards = Array.from({ length: Math.min(left, boardsInAWrite) }, nextBoard);
    await printData(boards.join('\n'));
  }
}

function parseStart(size: Size, typed: string): Cell {
  const [, column, row] = /^\s*(\d+)\s*[, ]\s*(\d+)\s*$/.exec(typed) ?? [];
  const cell = column ? cellAt(size, Number(column) - 1, Number(row) - 1) : undefined;
  if (cell !== undefined) return cell;
  throw new InputError(
    `--start is COLUMN,ROW from 1,1 to ${size.width},${size.height}, not ${quoted(typed)}.`,
  );
}
