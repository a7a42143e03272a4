import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { CARDS, PUZZLE, readTable, solvePuzzle } from './card-table.ts';
import { clear, EASY, FIRST, opened } from './minefield.ts';
import { countOf, PHONE, press, textOf, useBrowser } from './visit.ts';

const link = (page, name: string) => page.getByRole('link', { name });

describeInBrowser('Going somewhere in a browser', () => {
  const visit = useBrowser();

  test('a result comes back after a review and a reload, and nothing else is stored', async () => {
    const page = await visit('set/puzzle');
    await countOf(page, CARDS).toBe(12);
    await solvePuzzle(page);
    await textOf(page, '.result').toMatch(/You win/);
    const result = await page.textContent('.result');
    const address = page.url();

    await link(page, 'Review this game').click();
    await page.locator('.timeline').first().waitFor();
    await page.goBack();
    await textOf(page, '.result').toBe(result);
    await page.reload();
    await textOf(page, '.result').toBe(result);
    expect(page.url()).toBe(address);

    const id = new URLSearchParams(address.split('?')[1]).get('game');
    await page.goto(`./#/set/puzzle?from=${id}&step=9999`);
    await textOf(page, 'main').toMatch(/The game is over here/);
    await page.goto('./#/');
    await link(page, 'Progress').waitFor();
    expect(await link(page, 'Continue').count()).toBe(0);
  });

  test('Set paused before its first pick outlasts How to play and Home', async () => {
    const page = await visit(PUZZLE);
    await countOf(page, CARDS).toBe(12);
    const table = await readTable(page);
    const address = page.url();
    await press(page, 'Pause');
    await link(page, 'How to play').click();
    await countOf(page, '.paused').toBe(0);
    await page.goBack();
    await press(page, 'Home');
    await link(page, 'Continue').click();
    await press(page, 'Resume');
    await expect.poll(() => readTable(page)).toEqual(table);
    expect(page.url()).toBe(address);
  });

  test('a custom board keeps what was typed, and a refusal goes once that changes', async () => {
    const page = await visit('');
    await page.getByText('Custom board').click();
    await page.getByLabel('Width').fill('2');
    await press(page, 'Play');
    await textOf(page, '.problem').toContain('at most');
    await page.getByLabel('Width').fill('33');
    await textOf(page, '.problem').toBe('');
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.locator('.switch').first().waitFor();
    await page.goBack();
    await page.reload();
    await press(page, 'Play');
    await textOf(page, '.play h1').toContain('Custom 33×14/50');
  });

  test('a page that is being left cannot take the address back', async () => {
    const page = await visit('');
    await page.getByLabel('Width').waitFor({ state: 'attached' });
    await page.evaluate(() => {
      location.hash = '#/settings';
      const custom = document.querySelector('details');
      custom.open = true;
      custom.dispatchEvent(new Event('toggle'));
    });
    await textOf(page, 'h1').toBe('Settings');
    expect(page.url()).toMatch(/#\/settings$/);
  });

  test('a press that begins as a board comes up is not dropped', async () => {
    const page = await visit('');
    await page.evaluate((first) => {
      const send = (type: string) => {
        const cell = document.getElementById(`cell-${first}`);
        const { x, y } = cell.getBoundingClientRect();
        cell.dispatchEvent(new MouseEvent(type, { bubbles: true, clientX: x + 5, clientY: y + 5 }));
      };
      const observer = new MutationObserver(() => {
        if (!document.getElementById(`cell-${first}`)) return;
        observer.disconnect();
        send('mousedown');
        requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(send, 0, 'mouseup')));
      });
      observer.observe(document.body, { subtree: true, childList: true });
    }, FIRST);
    await page.goto(`./#/${EASY}`);
    await opened(page, FIRST);
  });

  test('Back returns to the same place on a long page', async () => {
    const page = await visit('variants/set', PHONE);
    const last = link(page, 'How to play').last();
    await last.scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    await last.click();
    await page.locator('.key-list').waitFor();
    await page.goBack();
    await last.waitFor();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
    expect(place).toBeGreaterThan(640);
  });

  test('a link to a deal marks its first cell, through a reload', async () => {
    const page = await visit(EASY, { permissions: ['clipboard-read', 'clipboard-write'] });
    await clear(page);
    await textOf(page, '.result').toMatch(/You win/);
    await press(page, 'Same board');
    await countOf(page, '.result').toBe(0);
    await page.goBack();
    await textOf(page, '.result').toMatch(/You win/);
    await page.reload();
    await press(page, 'Copy a link to this deal');
    await textOf(page, '.result .links').toMatch(/Copied/);
    await textOf(page, '.result .links').toMatch(/Copy a link/);

    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await countOf(page, '.result').toBe(0);
    await page.reload();
    await countOf(page, `#cell-${FIRST}.start`).toBe(1);
    await clear(page);
    await textOf(page, '.result').toMatch(/You win/);
  });
});
