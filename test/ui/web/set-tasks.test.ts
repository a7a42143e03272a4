import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeCard } from '../../../src/games/set/card-words.ts';
import { CLASSIC_PACK } from '../../../src/games/set/cards.ts';
import { PALETTES } from '../../../src/games/set/palettes.ts';
import { findSets } from '../../../src/games/set/variants/groups.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { countOf, PHONE, press, textOf, useBrowser } from './visit.ts';

const CARDS = '.set-task button.card';
const NAMES = CLASSIC_PACK.cards.map((card) => describeCard(card, PALETTES.clear));

const placesOf = (page: Page) =>
  page
    .locator('.set-task .place')
    .evaluateAll((all) => all.map((place) => place.getBoundingClientRect().toJSON()));

describeInBrowser("Set's tasks in a browser", () => {
  const visit = useBrowser();

  test('a drill is solved on a phone by the names of its cards, and nothing moves', async () => {
    const page = await visit('learn/drills?game=set&technique=two-differ', PHONE);
    await countOf(page, CARDS).toBe(12);
    await expect.poll(async () => (await placesOf(page))[0].height).toBeGreaterThanOrEqual(48);
    const before = await placesOf(page);
    const names = await page.locator(CARDS).evaluateAll((all) => all.map((card) => card.ariaLabel));
    const [set] = findSets(names.map((name) => NAMES.indexOf(name)));
    for (const card of set)
      await page.getByRole('button', { name: NAMES[card], exact: true }).tap();
    await textOf(page, '.verdict').toMatch(/^Right\. They are a set/);
    await countOf(page, `${CARDS}[aria-label$=", right"]`).toBe(3);
    expect(await placesOf(page)).toEqual(before);
    const features = await page.locator('.features').boundingBox();
    expect(features.y).toBeGreaterThanOrEqual(before[11].bottom);
    expect(features.x + features.width).toBeLessThanOrEqual(360);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
  });

  test('cards and words take their keys', async () => {
    const page = await visit('learn/lesson/third-card');
    await countOf(page, `${CARDS}[aria-keyshortcuts="2"]`).toBe(1);
    await page.keyboard.press('2');
    await countOf(page, '.features tr').toBe(4);

    await page.goto('./#/learn/lesson/set-or-not');
    await textOf(page, '.task-answer').toMatch(/Yes.*No/);
    await page.keyboard.press('n');
    await textOf(page, '.verdict').toMatch(/They are (a|no) set/);
    await press(page, 'Next');
    await countOf(page, '.features').toBe(0);
  });
});
