import { expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { CARDS, cardSelector, PICKED, readTable, UNTIMED } from './card-table.ts';
import { cellName, coveredSafeCells, EASY, FIRST, mines, opened } from './minefield.ts';
import {
  centreOf,
  counter,
  countOf,
  fingersOn,
  PHONE,
  press,
  textOf,
  useBrowser,
} from './visit.ts';

const LARGE = 'mines/60x60x500';

/** Longer than the app takes a board to be gliding. */
const QUIET_MS = 200;

/** A large board scrolls to its middle as it opens, and a touch just after that only stops a glide. */
async function stillBoard(page) {
  await page.locator('.board-scroller').evaluate(
    (scroller, quietMs) =>
      new Promise((resolve) => {
        let timer;
        const restart = () => {
          clearTimeout(timer);
          timer = setTimeout(() => requestAnimationFrame(resolve), quietMs);
        };
        scroller.addEventListener('scroll', restart);
        requestAnimationFrame(restart);
      }),
    QUIET_MS,
  );
  return page;
}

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
    await countOf(page, `#cell-${cell}.pressed`).toBe(1);
    await fingers.up();
    await opened(page, cell);
    await counter(page, 'Flags').toBe('8');
  });

  test('pans with a slide, which neither opens nor flags', async () => {
    const page = await stillBoard(await visit(LARGE, PHONE));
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

  test('rests and then pans, in Flag mode, and digs nothing', async () => {
    const page = await stillBoard(await visit(LARGE, PHONE));
    const fingers = await fingersOn(page);
    await press(page, 'Dig');
    await fingers.down({ x: 260, y: 300 });
    await countOf(page, `.board .pressed`).toBe(1);
    for (const step of range(4)) await fingers.move({ x: 230 - step * 30, y: 300 });
    await fingers.up();
    await countOf(page, '.board :is(.open, .flag, .pressed)').toBe(0);
    await counter(page, 'Flags').toBe('500');
  });

  test('only stops a board that glides, and plays once it is still', async () => {
    const page = await stillBoard(await visit(LARGE, PHONE));
    const fingers = await fingersOn(page);
    await press(page, 'Dig');
    // A glide as the page sees one: it scrolls with no finger down, until one lands.
    await page.locator('.board-scroller').evaluate((scroller) => {
      const gliding = setInterval(() => scroller.scrollBy(1, 0), 10);
      addEventListener('touchend', () => clearInterval(gliding));
      return new Promise((resolve) => scroller.addEventListener('scroll', resolve));
    });
    await fingers.down({ x: 100, y: 200 });
    await fingers.up();
    await expect
      .poll(async () => {
        await page.touchscreen.tap(200, 300);
        return page.locator('.board .flag').count();
      })
      .toBeGreaterThan(0);
    await counter(page, 'Flags').toBe('499');
  });

  test('finds its mode, zoom and place as it left them, after a pause and a reload', async () => {
    const page = await visit('mines/expert?seed=seed', PHONE);
    const fingers = await fingersOn(page);
    await page.touchscreen.tap(180, 280);
    await countOf(page, '.board .open').toBeGreaterThan(0);
    await press(page, 'Dig');
    await countOf(page, '.cut-off').toBe(0);
    const apart = (reach: number) => [-reach, reach].map((by) => ({ x: 150 + by, y: 200 }));
    await fingers.down(...apart(30));
    for (const reach of [50, 70, 90]) await fingers.move(...apart(reach));
    await fingers.up();
    await countOf(page, '.cut-off').toBe(4);
    const box = () => page.locator('.board').boundingBox();
    const before = await box();

    for (const leave of [() => press(page, 'Pause'), () => page.reload()]) {
      await leave();
      await press(page, 'Resume');
      await expect.poll(box).toEqual(before);
      await textOf(page, '.tool[aria-pressed=true]').toBe('Flag');
    }
  });

  test('taps Resume twice, and opens nothing beneath it', async () => {
    const page = await visit('mines/expert?seed=seed', PHONE);
    const fingers = await fingersOn(page);
    await press(page, 'Dig');
    await page.tap('#cell-0');
    await press(page, 'Pause');
    const resume = await centreOf(page, '.paused .primary');
    const now = Date.now();
    await fingers.tapAt(resume, now);
    await page.locator('.board').waitFor();
    await fingers.tapAt(resume, now + 200);
    await fingers.tapAt({ x: resume.x, y: resume.y + 60 }, now + 300);
    await counter(page, 'Flags').toBe('97');
    await fingers.tapAt(resume, now + 800);
    await counter(page, 'Flags').toBe('96');
  });

  test("taps a sprint's Start twice, and picks no card beneath it", async () => {
    const page = await visit('learn/sprint/set', PHONE);
    const fingers = await fingersOn(page);
    const start = await centreOf(page, '.resume .primary');
    const now = Date.now();
    await fingers.tapAt(start, now);
    await page.locator('.task-cards').waitFor();
    await page.evaluate(() => {
      window.presses = 0;
      document.addEventListener('pointerdown', () => window.presses++);
    });
    await fingers.tapAt(start, now + 200);
    await fingers.tapAt(start, now + 800);
    expect(await page.evaluate('presses')).toBe(1);
  });

  test('taps a third card twice, and picks none that is dealt there', async () => {
    const page = await visit(UNTIMED, PHONE);
    const fingers = await fingersOn(page);
    const [third, ...others] = (await readTable(page)).sets[0];
    const place = await centreOf(page, cardSelector(third));
    const elsewhere = await centreOf(page, cardSelector(others[0]));
    for (const card of others) await page.tap(cardSelector(card));
    const now = Date.now();
    await fingers.tapAt(place, now);
    await counter(page, 'Sets').toBe('1');
    await fingers.tapAt(place, now + 150);
    await fingers.tapAt(elsewhere, now + 250);
    await countOf(page, PICKED).toBe(1);
    expect(await centreOf(page, PICKED)).toEqual({
      x: expect.closeTo(elsewhere.x, 0),
      y: expect.closeTo(elsewhere.y, 0),
    });
  });

  test('presses nothing of a result that came up under it', async () => {
    const page = await visit(UNTIMED, PHONE);
    const fingers = await fingersOn(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    await page.keyboard.press('x');
    const button = await centreOf(page, '.result .primary');
    await page.touchscreen.tap(button.x, button.y);
    await fingers.down(button);
    await page.clock.resume();
    await page.clock.runFor(1000);
    await fingers.up();
    await page.locator('.result .primary').tap({ trial: true });
    await countOf(page, '.result').toBe(1);
    await page.tap('.result .primary');
    await countOf(page, '.result').toBe(0);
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
