import { expect } from 'vitest';
import { cellCount, type Size } from '../../../src/games/mines/grid.ts';
import { Terminal } from '../../support/terminal.ts';

/** Without colour a covered cell has a mark of its own, which shows where the cells are. */
export const COVERED = '■';
export const FLAG = '⚑';

export const flagsLeft = (count: number) => new RegExp(`Flags left\\s+${count}\\b`);

/** Starts Minesweeper, waits until the whole board shows, and gives the place of each cell. */
export async function openBoard({ args, board }: { args: string[]; board: Size }) {
  const terminal = new Terminal(args, { env: { NO_COLOR: '1' } });
  await expect.poll(() => terminal.findAll(COVERED).length).toBe(cellCount(board));
  return { terminal, places: terminal.findAll(COVERED) };
}
