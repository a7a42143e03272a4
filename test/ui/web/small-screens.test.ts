import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { MINES_LEVELS } from '../../../src/games/mines/levels.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { CARDS, clickCards, readTable, UNTIMED } from './card-table.ts';
import { cellName, clickCell, EASY, mines, openFirst } from './minefield.ts';
import { centreOf, countOf, fingersOn, PHONE, press, useBrowser } from './visit.ts';

const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

async function scrollsFrom(page: Page, selector: string): Promise<void> {
  const fingers = await fingersOn(page);
  await page.locator(selector).first().scrollIntoViewIfNeeded();
  const { x, y } = await centreOf(page, `${selector} >> nth=0`);
  const before = await page.evaluate(() => scrollY);
  await fingers.down({ x, y });
  for (const step of range(5)) await fingers.move({ x, y: y - 20 * (step + 1) });
  await fingers.up();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 20);
}

describeInBrowser('a small screen', () => {
  const visit = useBrowser();

  test.each([PHONE, SIDEWAYS])(
    'of $viewport.width shows every named board whole',
    async (phone) => {
      const page = await visit('', phone);
      for (const [level, { width, height }] of Object.entries(MINES_LEVELS)) {
        await page.goto(`./#/mines/${level}`);
        await countOf(page, '.board .tile').toBe(width * height);
        const hidden = await page
          .locator('.board-scroller')
          .evaluate((view) => [
            view.scrollWidth - view.clientWidth,
            view.scrollHeight - view.clientHeight,
          ]);
        expect(hidden, level).toEqual([0, 0]);
      }
    },
  );

  test('keeps each label inside its button, sideways', async () => {
    const page = await visit('', SIDEWAYS);
    for (const game of ['set/medium', 'mines/intermediate']) {
      await page.goto(`./#/${game}?seed=seed`);
      await page.locator(`.play.${game.split('/')[0]}`).waitFor();
      const overflowing = await page
        .locator('.tool, .play-title')
        .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
      expect(overflowing, game).toBe(0);
    }
  });

  test('turns a wide board upright, with its taps and its arrows', async () => {
    const page = await visit('mines/expert', PHONE);
    const [first, next] = [await centreOf(page, '#cell-0'), await centreOf(page, '#cell-1')];
    expect(next.x).toBe(first.x);
    expect(next.y).toBeGreaterThan(first.y);
    await page.getByRole('button', { name: 'Dig' }).tap();
    await page.tap('#cell-1');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('f');
    await cellName(page, 1).toBe('flagged, column 2, row 1');
    await cellName(page, 2).toBe('flagged, column 3, row 1');
  });

  test('zooms a large position in for drawing, and out again', async () => {
    const rows = range(16).map(() => 'H'.repeat(30));
    const page = await visit(`analysis?board=30x16x99&rows=${rows.join('-')}`, PHONE);
    const cellWidth = expect.poll(async () => {
      return (await page.locator('.board .tile').first().boundingBox())?.width;
    });
    await press(page, 'Zoom in');
    await cellWidth.toBe(32);
    await press(page, 'Zoom out');
    await countOf(page, '.board .tile').toBe(30 * 16);
  });

  test("numbers a replay's columns and rows, and scrolls from over its board", async () => {
    const page = await visit(EASY, PHONE);
    await openFirst(page);
    await clickCell(page, mines[0]);
    await page.getByText('Review this game').click();
    const cell = await centreOf(page, '.replay [aria-label$="column 7, row 3"]');
    expect((await centreOf(page, '.ruler.columns :text-is("7")')).x).toBeCloseTo(cell.x, -0.5);
    expect((await centreOf(page, '.ruler.rows :text-is("3")')).y).toBeCloseTo(cell.y, -0.5);
    await scrollsFrom(page, '.board');
  });

  test("scrolls from over a replay's cards", async () => {
    const page = await visit(UNTIMED, PHONE);
    await clickCards(page, (await readTable(page)).sets[0]);
    await page.keyboard.type('xx');
    await page.getByText('Review this game').click();
    await scrollsFrom(page, `.replay ${CARDS}`);
  });
});
