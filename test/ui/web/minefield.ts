import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { neighboursOf } from '../../../src/games/mines/grid.ts';
import { seededMines } from '../../support/seeded.ts';
import { centreOf } from './visit.ts';

export const EASY = 'mines/easy?seed=seed';
export const FIRST = 40;
const seeded = seededMines('easy', 'no-guess', FIRST);
export const { board, mines } = seeded;

export function cellName(page: Page, cell: number) {
  return expect.poll(() => page.getAttribute(`#cell-${cell}`, 'aria-label'));
}

export async function pointAt(page: Page, cell: number): Promise<void> {
  const { x, y } = await centreOf(page, `#cell-${cell}`);
  await page.mouse.move(x, y);
}

export async function clickCell(page: Page, cell: number, button: 'left' | 'right' = 'left') {
  const { x, y } = await centreOf(page, `#cell-${cell}`);
  await page.mouse.click(x, y, { button });
}

export function opened(page: Page, cell: number): Promise<void> {
  return cellName(page, cell).toMatch(/^(blank|\d)/);
}

export async function openFirst(page: Page): Promise<void> {
  await clickCell(page, FIRST);
  await opened(page, FIRST);
}

export async function coveredSafeCells(page: Page): Promise<number[]> {
  const covered = await page
    .locator('.board .covered')
    .evaluateAll((cells) => cells.map(({ id }) => id));
  return seeded.safe.filter((cell) => covered.includes(`cell-${cell}`));
}

/** Opens every safe cell in the given way. */
export async function clear(page: Page, open = (cell: number) => clickCell(page, cell)) {
  for (let cell: number | undefined = FIRST; cell !== undefined; ) {
    await open(cell);
    await opened(page, cell);
    [cell] = await coveredSafeCells(page);
  }
}

/** An open 1, its mine, and the covered cells that chording it would open. */
export async function findChord(page: Page) {
  const covered = await coveredSafeCells(page);
  for (const number of seeded.safe.filter((cell) => !covered.includes(cell))) {
    const around = [...neighboursOf(board)[number]];
    const [mine, ...others] = around.filter((cell) => mines.includes(cell));
    const targets = around.filter((cell) => covered.includes(cell));
    if (others.length === 0 && targets.length > 0) return { number, mine, targets };
  }
  return expect.fail('This deal has no 1 to chord');
}
