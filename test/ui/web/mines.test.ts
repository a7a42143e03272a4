import { describe, expect, test } from 'vitest';
import { columnOf, rowOf } from '../../../src/games/mines/grid.ts';
import { describeInBrowser } from '../../support/browser.ts';
import {
  board,
  cellName,
  clear,
  clickCell,
  coveredSafeCells,
  EASY,
  FIRST,
  findChord,
  mines,
  opened,
  openFirst,
  pointAt,
} from './minefield.ts';
import { counter, countOf, press, textOf, useBrowser } from './visit.ts';

describeInBrowser('Minesweeper in a browser', () => {
  const visit = useBrowser();
  const begin = async (options = {}) => {
    const page = await visit(EASY, options);
    await openFirst(page);
    return page;
  };

  test('is won with the mouse, and played again', async () => {
    const page = await visit(EASY);
    await clear(page);
    await countOf(page, '.result.won').toBe(1);
    await press(page, 'Play again');
    await countOf(page, '.board .covered').toBe(81);
  });

  test('is won by keyboard alone', async () => {
    const page = await visit(EASY);
    let cursor = FIRST;
    const walk = async (steps: number, back: string, forward: string) => {
      for (let step = 0; step < Math.abs(steps); step++)
        await page.keyboard.press(steps < 0 ? back : forward);
    };
    await clear(page, async (cell) => {
      await walk(columnOf(board, cell) - columnOf(board, cursor), 'ArrowLeft', 'ArrowRight');
      await walk(rowOf(board, cell) - rowOf(board, cursor), 'w', 's');
      cursor = cell;
      expect(await page.getAttribute('.board', 'aria-activedescendant')).toBe(`cell-${cell}`);
      await page.keyboard.press('Space');
    });
    await countOf(page, '.result.won :focus').toBe(1);
  });

  test('a loss tells the fatal mine, the others and a wrong flag apart', async () => {
    const page = await begin();
    const [wrong] = await coveredSafeCells(page);
    await clickCell(page, wrong, 'right');
    await clickCell(page, mines[0]);
    await countOf(page, '.result.lost').toBe(1);
    await cellName(page, mines[0]).toMatch(/^exploded mine/);
    await cellName(page, mines[1]).toMatch(/^mine/);
    await cellName(page, wrong).toMatch(/^wrong flag/);
    await press(page, 'Same board');
    await cellName(page, FIRST).toMatch(/start here/);
  });

  test.each([
    ['no-preference', true],
    ['reduce', false],
  ])('with motion set to %s, the blast is animated: %s', async (reducedMotion, animated) => {
    const page = await begin({ reducedMotion });
    await page.evaluate(() =>
      addEventListener('animationstart', () => document.body.classList.add('moved')),
    );
    await clickCell(page, mines[0]);
    await countOf(page, '.result.lost').toBe(1);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await page.locator('body.moved').count()).toBe(Number(animated));
  });

  test('a hint explains itself, and the odds come and go', async () => {
    const page = await begin();
    await press(page, 'Hint');
    await countOf(page, '.board .hint-area').toBeGreaterThan(0);
    await textOf(page, '.hint').toMatch(/safe|mine/);
    await page.keyboard.press('o');
    await countOf(page, '[aria-label*="chance of a mine"]').toBeGreaterThan(0);
    await press(page, 'Odds');
    await countOf(page, '.chance').toBe(0);
  });

  test('the largest board draws only what is in view', async () => {
    const page = await visit('mines/255x255x1?seed=seed');
    await countOf(page, '#cell-32512').toBe(1);
    await countOf(page, '.tile').toBeLessThan(1500);
    await page.keyboard.press('Space');
    await countOf(page, '.result.won').toBe(1);
  });

  describe('the mouse', () => {
    test('opens on release, at the cell then under it', async () => {
      const page = await visit(EASY);
      await pointAt(page, mines[0]);
      await page.mouse.down();
      await countOf(page, `#cell-${mines[0]}.pressed`).toBe(1);
      await pointAt(page, FIRST);
      await countOf(page, `#cell-${FIRST}.pressed`).toBe(1);
      await countOf(page, '.board .open').toBe(0);
      await page.mouse.up();
      await opened(page, FIRST);

      await pointAt(page, mines[0]);
      await page.mouse.down();
      await page.mouse.move(1, 1);
      await page.mouse.up();
      await countOf(page, '.pressed').toBe(0);
      await cellName(page, mines[0]).toMatch(/^covered/);
    });

    test('flags on press, with no menu, and a flag protects its cell', async () => {
      const page = await begin();
      const menu = await page.evaluateHandle(() => {
        const seen: boolean[] = [];
        addEventListener('contextmenu', (event) => seen.push(!event.defaultPrevented));
        return seen;
      });
      await pointAt(page, mines[0]);
      await page.mouse.down({ button: 'right' });
      await counter(page, 'Flags').toBe('9');
      await page.mouse.up({ button: 'right' });
      expect(await menu.jsonValue()).toEqual([false]);
      await clickCell(page, mines[0]);
      await textOf(page, '.message').toMatch(/flag/);
      await cellName(page, mines[0]).toMatch(/^flagged/);
    });

    test.each([[['left']], [['middle']], [['left', 'right']], [['right', 'left']]] as const)(
      'chords with %j, once the flags equal the number',
      async (buttons) => {
        const page = await begin();
        const { number, mine, targets } = await findChord(page);
        const chord = async (pressed: number) => {
          await pointAt(page, number);
          for (const button of buttons) await page.mouse.down({ button });
          await countOf(page, '.pressed').toBe(pressed);
          for (const button of buttons) await page.mouse.up({ button });
          await countOf(page, '.pressed').toBe(0);
        };
        await chord(targets.length + 1);
        await cellName(page, targets[0]).toMatch(/^covered/);
        await clickCell(page, mine, 'right');
        await chord(targets.length);
        for (const cell of targets) await opened(page, cell);
      },
    );

    test('flags and chords in a click and a half', async () => {
      const page = await begin();
      const { number, mine, targets } = await findChord(page);
      await pointAt(page, mine);
      await page.mouse.down({ button: 'right' });
      await pointAt(page, number);
      await page.mouse.down();
      await page.mouse.up({ button: 'right' });
      for (const cell of targets) await opened(page, cell);
      await pointAt(
        page,
        mines.find((other) => other !== mine),
      );
      await page.mouse.up();
      await countOf(page, '.pressed, .exploded').toBe(0);
    });
  });
});
