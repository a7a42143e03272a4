import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { deckStartingWith, TWENTY_WITH_NO_SET } from '../../support/cards.ts';
import { seededSet } from '../../support/seeded.ts';
import {
  CARDS,
  clickCards,
  PICKED,
  PUZZLE,
  readTable,
  solvePuzzle,
  UNTIMED,
} from './card-table.ts';
import { expectToFitPhone, serveSavedGame } from './crowded-table.ts';
import { counter, countOf, PHONE, press, textOf, useBrowser } from './visit.ts';

describeInBrowser('Set in a browser', () => {
  const visit = useBrowser();

  test('the puzzle is won with the mouse', async () => {
    const page = await visit(PUZZLE);
    await solvePuzzle(page);
    await textOf(page, '.result').toMatch(/You win/);
    await press(page, 'Restart');
    await counter(page, 'Sets').toBe('0 of 6');
  });

  test('the whole deck is won by keyboard alone, while the cards move', async () => {
    const page = await visit(UNTIMED, { reducedMotion: 'no-preference' });
    for (const { cards } of seededSet('untimed').turns) {
      const { keys } = await readTable(page);
      await page.keyboard.type(cards?.map((card) => keys.get(card)).join('') ?? '+');
    }
    await textOf(page, '.result').toMatch(/You win.*Wrong sets0/s);
  });

  test('a timed game is lost when the time runs out', async () => {
    const page = await visit('settings');
    await page.getByLabel('Hard limit').fill('1');
    await page.keyboard.press('Tab');
    await page.getByRole('link', { name: 'Deduce' }).click();
    await page.click('a[href="#/set/hard"]');
    await textOf(page, '.result').toMatch(/You lose.*Time ran out/s);
  });

  test('giving up shows a set', async () => {
    const page = await visit(PUZZLE);
    await page.keyboard.press('x');
    await textOf(page, '.result').toMatch(/held 6 sets/);
    await countOf(page, `${CARDS}.shown`).toBe(3);
  });

  test('a card is picked on pointer-down, or by Enter', async () => {
    const page = await visit(UNTIMED);
    await page.locator(CARDS).first().hover();
    await page.mouse.down();
    await countOf(page, PICKED).toBe(1);
    await page.mouse.up();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await countOf(page, PICKED).toBe(2);
  });

  test('a wrong set is explained, and a hint picks a card', async () => {
    const page = await visit(UNTIMED);
    const { keys, sets } = await readTable(page);
    const stranger = [...keys.keys()].find((card) => !sets[0].includes(card));
    await clickCards(page, [...sets[0].slice(1), stranger]);
    await textOf(page, '.message').toMatch(/^Not a set: two/);
    await press(page, 'Hint');
    await counter(page, 'Hints').toBe('4');
    await countOf(page, PICKED).toBe(1);
  });

  test('shortcuts are left to the browser, and capitals and AZERTY still pick', async () => {
    const page = await visit(UNTIMED);
    const isTaken = (key: object) =>
      page.evaluate(
        (init) => !dispatchEvent(new KeyboardEvent('keydown', { ...init, cancelable: true })),
        key,
      );
    for (const modifier of ['ctrlKey', 'altKey', 'metaKey'])
      expect(await isTaken({ key: 'r', code: 'KeyR', [modifier]: true })).toBe(false);
    await countOf(page, PICKED).toBe(0);
    expect(await isTaken({ key: 'A', code: 'KeyQ' })).toBe(true);
    await countOf(page, `${PICKED}[aria-keyshortcuts=Q]`).toBe(1);
  });

  test('a pause takes the cards out of the page', async () => {
    const page = await visit(UNTIMED);
    const table = await readTable(page);
    await press(page, 'Pause');
    await countOf(page, '.card, .card-face').toBe(0);
    await page.keyboard.press('Enter');
    await expect.poll(() => readTable(page)).toEqual(table);
  });

  test('21 cards fit a phone, uncovered and with no scrolling', async () => {
    const page = await visit('', {
      ...PHONE,
      baseURL: await serveSavedGame(deckStartingWith(TWENTY_WITH_NO_SET)),
    });
    await page.getByRole('link', { name: 'Continue' }).tap();
    await press(page, 'Resume');
    await countOf(page, CARDS).toBe(12);
    await page.keyboard.type('+++');
    await countOf(page, CARDS).toBe(21);
    await expectToFitPhone(page);

    const table = await page.locator('.table').boundingBox();
    await page.keyboard.type('1qa');
    await textOf(page, '.features .flaw').toContain('two alike');
    await expectToFitPhone(page);
    await page.keyboard.type('hh');
    await countOf(page, '.features .sought').toBe(4);
    await expectToFitPhone(page);
    expect(await page.locator('.table').boundingBox()).toEqual(table);
  });
});
