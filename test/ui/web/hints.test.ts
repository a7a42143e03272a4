import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { longestPage } from '../../support/longest-page.ts';
import { clickCell, EASY, mines, openFirst } from './minefield.ts';
import { centreOf, countOf, fingersOn, PHONE, press, textOf, useBrowser } from './visit.ts';

const MARKED = '.board [class*="hint-"]';

const boxOf = (page: Page, selector: string) => page.locator(selector).first().boundingBox();

async function openMiddle(page: Page) {
  await page.locator('.board .tile').first().waitFor();
  await page.keyboard.press('Space');
  await countOf(page, '.board .open').toBeGreaterThan(0);
}

async function expectInSight(page: Page, selector = '.group-line path') {
  const view = await boxOf(page, '.board-scroller');
  const cited = await boxOf(page, selector);
  expect(cited.x).toBeGreaterThanOrEqual(view.x);
  expect(cited.y).toBeGreaterThanOrEqual(view.y);
  expect(cited.x + cited.width).toBeLessThanOrEqual(view.x + view.width);
  expect(cited.y + cited.height).toBeLessThanOrEqual(view.y + view.height);
}

/** Puts the most that a page may hold into the panel, and gives the pixels that overflow. */
function overflowOfLongest(page: Page): Promise<number> {
  const { title, sentence, key } = longestPage();
  const words = sentence.map((part) =>
    typeof part === 'string' ? part : `<b data-letter="${part.letter}">${part.text}</b>`,
  );
  const entries = key.map(({ label }) => `<li><i class="tile"></i>${label}</li>`);
  return page.locator('.hint').evaluate(
    (panel, parts) => {
      for (const [selector, html] of Object.entries(parts))
        panel.querySelector(selector).innerHTML = html;
      const { bottom } = panel.querySelector('.hint-key').getBoundingClientRect();
      return bottom - Math.min(panel.getBoundingClientRect().bottom, innerHeight);
    },
    { strong: title, '.sentence': words.join(''), '.hint-key': entries.join('') },
  );
}

describeInBrowser("Minesweeper's hints on the web", () => {
  const visit = useBrowser();

  test('a hint is given in plain words when its drawing cannot be fetched', async () => {
    const page = await visit('');
    await page.route('**/hint-*.css', (request) => request.abort());
    await page.goto(`./#/${EASY}`);
    await openFirst(page);
    const failed = page.waitForEvent('requestfailed');
    await press(page, 'Hint');
    await failed;
    await textOf(page, '.message').toContain('a safe cell can be found');
    await press(page, 'Pause');
  });

  test('a hint unfolds and goes back, with each number matched to its cell and named', async () => {
    const page = await visit(EASY);
    await openFirst(page);
    await press(page, 'Hint');
    await textOf(page, '.hint header').toMatch(/1 of \d/);
    expect(await page.locator('.board .hint-safe').count()).toBe(0);
    await page.keyboard.press('h');
    await textOf(page, '.hint [role=status]').toMatch(/2 of \d.*\(A, column \d, row \d\)/);
    const colours = await page
      .locator('[data-letter=A]')
      .evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
    expect(colours.length).toBeGreaterThan(1);
    expect(new Set(colours).size).toBe(1);
    await press(page, 'Back');
    await textOf(page, '.hint header').toMatch(/1 of \d/);
    await press(page, 'Next step');
    await page.keyboard.press('b');
    await textOf(page, '.hint header').toMatch(/1 of \d/);
  });

  test.each([
    { level: 'expert', width: 360, height: 640 },
    { level: 'expert', width: 640, height: 360 },
    { level: 'hard', width: 640, height: 360 },
    { level: 'easy', width: 860, height: 700 },
  ])('on $level at $width×$height the longest page fits, with the odds on', async (given) => {
    const { level, ...viewport } = given;
    const page = await visit(`mines/${level}?seed=seed`, { ...PHONE, viewport });
    await openMiddle(page);
    const board = await boxOf(page, '.board');
    await press(page, 'Odds');
    await countOf(page, '.chance').toBeGreaterThan(0);
    await press(page, 'Hint');
    await countOf(page, MARKED).toBeGreaterThan(0);
    await countOf(page, '.chance').toBeGreaterThan(0);
    expect(await boxOf(page, '.board')).toEqual(board);
    const panel = await boxOf(page, '.hint');
    expect(panel.y >= board.y + board.height || panel.x >= board.x + board.width).toBe(true);
    expect(await overflowOfLongest(page)).toBeLessThanOrEqual(0);
  });

  test('a page brings its cells into sight on a board that is zoomed and scrolled away', async () => {
    const page = await visit('mines/expert?seed=seed', PHONE);
    await page.evaluate(() => localStorage.setItem('mines.play.16x30.zoom', '80'));
    await page.reload();
    await openMiddle(page);
    await page.locator('.board-scroller').evaluate((view) => view.scrollTo(0, 0));
    await press(page, 'Hint');
    await countOf(page, MARKED).toBeGreaterThan(1);
    await expectInSight(page);
  });

  test('a loss and its review unfold the proof, on the board as it was', async () => {
    const page = await visit(EASY, PHONE);
    await openFirst(page);
    await clickCell(page, mines[0]);
    await countOf(page, '.ended .board .hint-safe').toBe(1);
    const board = await boxOf(page, '.board');
    await press(page, 'Show why');
    await textOf(page, '.result .hint header').toMatch(/1 of \d/);
    await countOf(page, '.board .mine').toBe(0);
    expect(await boxOf(page, '.board')).toEqual(board);
    expect(await overflowOfLongest(page)).toBeLessThanOrEqual(0);
    await page.keyboard.press('b');
    await countOf(page, '.board .exploded').toBe(1);

    await page.getByText('Review this game').click();
    await page.getByText('lost the game').first().click();
    await press(page, 'Show why');
    await page.keyboard.press('h');
    await countOf(page, '.replay .board [data-letter=A]').toBe(1);
  });

  test('a proof after a loss magnifies a small board, for as long as it is read', async () => {
    const page = await visit('mines/expert?seed=seed', PHONE);
    await openMiddle(page);
    await press(page, 'Odds');
    await page.locator('.chance:text-is("**")').first().tap();
    const cellWidth = () => expect.poll(async () => (await boxOf(page, MARKED)).width);
    await press(page, 'Show why');
    await cellWidth().toBeGreaterThan(20);
    await expectInSight(page, '.board .hint-opened');
    await press(page, 'Back');
    await cellWidth().toBeLessThan(12);
  });

  test('a task takes a long press and a tap, and its reason moves nothing', async () => {
    const page = await visit('learn/drills?game=mines&technique=1-2-1', PHONE);
    const covered = '.board .covered:not(.flag)';
    const id = await page.locator(covered).first().getAttribute('id');
    const board = await boxOf(page, '.board');
    expect((await boxOf(page, `#${id}`)).width).toBeGreaterThanOrEqual(32);
    const fingers = await fingersOn(page);
    await fingers.down(await centreOf(page, `#${id}`));
    await countOf(page, `#${id}.flag`).toBe(1);
    await fingers.up();
    await textOf(page, '.task-tools').toContain('only a note');

    await page.locator(covered).first().tap();
    await countOf(page, '.board .answer').toBe(1);
    await textOf(page, '.hint header').toMatch(/1 of \d/);
    expect(await boxOf(page, '.board')).toEqual(board);
    await press(page, 'Next step');
    await textOf(page, '.hint header').toMatch(/2 of \d/);
  });
});
