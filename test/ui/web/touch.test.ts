import { expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { CARDS, cardSelector, PICKED, readTable, UNTIMED } from './card-table.ts';
import { cellName, coveredSafeCells, EASY, FIRST, mines, opened } from './minefield.ts';
import { centreOf, counter, countOf, fingersOn, PHONE, useBrowser } from './visit.ts';

describeInBrowser('a finger', () => {
  const visit = useBrowser();

  test('opens with a tap and flags with a hold, until the switch swaps them', async () => {
    const page = await visit(EASY, PHONE);
    const fingers = await fingersOn(page);
    await page.tap(`#cell-${FIRST}`);
    await opened(page, FIRST);
    await fingers.down(await centreOf(page, `#cell-${mines[0]}`));
    await cellName(page, mines[0]).toMatch(/^flagged/);
    await fingers.up();

    await page.getByRole('button', { name: 'Dig' }).tap();
    await page.tap(`#cell-${mines[1]}`);
    await cellName(page, mines[1]).toMatch(/^flagged/);
    const [cell] = await coveredSafeCells(page);
    await fingers.down(await centreOf(page, `#cell-${cell}`));
    await opened(page, cell);
    await fingers.up();
    await counter(page, 'Flags').toBe('8');
  });

  test('pans with a slide, which neither opens nor flags', async () => {
    const page = await visit('mines/expert?seed=seed', PHONE);
    await page.clock.install();
    const fingers = await fingersOn(page);
    const before = await centreOf(page, '.board');
    await fingers.down({ x: 260, y: 300 });
    for (const step of range(6)) await fingers.move({ x: 230 - step * 30, y: 300 });
    await page.clock.runFor(1000);
    await fingers.up();
    await expect.poll(async () => (await centreOf(page, '.board')).x).toBeLessThan(before.x - 100);
    await countOf(page, '.board :is(.open, .flag)').toBe(0);
  });

  test('zooms the board, and not the page, with a pinch', async () => {
    const page = await visit(EASY, PHONE);
    const fingers = await fingersOn(page);
    const width = () => page.locator('.board').evaluate((board) => board.clientWidth);
    const before = await width();
    const { x, y } = await centreOf(page, `#cell-${FIRST}`);
    const apart = (reach: number) => [
      { x: x - reach, y },
      { x: x + reach, y },
    ];
    await fingers.down(...apart(60));
    for (const reach of [80, 100, 120]) await fingers.move(...apart(reach));
    await fingers.up();
    await expect.poll(width).toBeGreaterThan(before * 1.8);
    expect(Math.abs((await centreOf(page, `#cell-${FIRST}`)).x - x)).toBeLessThan(5);
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
    await countOf(page, '.board :is(.open, .flag)').toBe(0);
  });

  test('picks a card as it lands, and only once', async () => {
    const page = await visit(UNTIMED, PHONE);
    const fingers = await fingersOn(page);
    const { sets } = await readTable(page);
    const [first, ...others] = sets[0];
    await fingers.down(await centreOf(page, cardSelector(first)));
    await countOf(page, PICKED).toBe(1);
    await fingers.up();
    for (const card of others) await page.tap(cardSelector(card));
    await counter(page, 'Sets').toBe('1');
    await countOf(page, CARDS).toBe(12);
    await countOf(page, PICKED).toBe(0);
  });
});
