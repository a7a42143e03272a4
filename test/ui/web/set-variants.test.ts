import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeCard } from '../../../src/games/set/card-words.ts';
import { type Card, CLASSIC_PACK, FIVE_FEATURE_PACK } from '../../../src/games/set/cards.ts';
import { cardKeys, chainKeys } from '../../../src/games/set/key-layouts.ts';
import { completersOf } from '../../../src/games/set/messages.ts';
import { PALETTES } from '../../../src/games/set/palettes.ts';
import { findsIn } from '../../../src/games/set/variants/finds.ts';
import { type SetVariant, variantOf } from '../../../src/games/set/variants/variants.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { deckStartingWith, TWENTY_WITH_NO_SET } from '../../support/cards.ts';
import { seededSet } from '../../support/seeded.ts';
import { CARDS, PICKED } from './card-table.ts';
import { expectToFitPhone, serveSavedGame } from './crowded-table.ts';
import { counter, countOf, PHONE, press, textOf, useBrowser } from './visit.ts';

const KEYS = cardKeys('qwerty');
/** Between them, these have every pack, size of group and tray. */
const EVERY_LOOK: SetVariant[] = ['mega', 'memory', 'ultra-chain', 'quad', 'ghost'];
const nameOf = (card: Card) => describeCard(card, PALETTES.clear);

type Turn = ReturnType<typeof seededSet>['turns'][number];

function keysFor({ table, chain, cards }: Turn): string {
  const keyOf = (card: Card) =>
    chainKeys('qwerty')[chain.indexOf(card)] ?? KEYS[table.indexOf(card)];
  return cards?.map(keyOf).join('') ?? '+';
}

function namesOf(page: Page, selector: string) {
  return expect.poll(() =>
    page.locator(selector).evaluateAll((cards) => cards.map((card) => card.ariaLabel)),
  );
}

/** Opens the seeded game, past the rules that a first game shows. */
async function start(page: Page, variant: SetVariant, level = 'untimed') {
  await page.goto(`./#/set/${variant}_${level}?seed=seed`);
  await press(page, 'Start');
  await countOf(page, CARDS).toBe(variantOf({ variant }).table);
}

async function expectAxeToPass(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`)).toEqual([]);
}

async function resume(page: Page) {
  await page.getByRole('link', { name: 'Continue' }).tap();
  await press(page, 'Resume');
  await page.locator(CARDS).first().waitFor();
}

describeInBrowser("Set's variants in a browser", () => {
  const visit = useBrowser();

  test.each(EVERY_LOOK)('%s is played by its keys, hinted and reviewed on a phone', async (id) => {
    const page = await visit('', PHONE);
    const variant = variantOf({ variant: id });
    const { turns } = seededSet('untimed', id);
    const played = turns.slice(0, turns.indexOf(turns.filter(({ cards }) => cards)[1]) + 1);
    const last = played.at(-1).cards;
    await start(page, id);
    await page.keyboard.type(played.map(keysFor).join(''));
    await counter(page, 'Sets').toBe('2');
    const inTray = [
      ...(variant.chain || variant.isFaceDown ? last : []),
      ...completersOf(variant, last),
    ];
    await namesOf(page, '.tray .card').toEqual(inTray.map(nameOf));

    if (!turns[played.length].cards) await page.keyboard.type('+');
    await page.keyboard.type('h'.repeat(variant.group.size - 1));
    await textOf(page, '.message').toMatch(/the last must be/);
    await expectToFitPhone(page);
    if (inTray.length > 1) await expectAxeToPass(page);

    await page.keyboard.type('xx');
    await countOf(page, '.card.shown').toBe(variant.group.size);
    await page.getByText('Review this game').click();
    await page.locator('.moment', { hasText: 'The end' }).first().click();
    await expect
      .poll(() => page.locator('.replay .card-tag', { hasText: 'A' }).count())
      .toBe(variant.group.size);
    await textOf(page, '.replay').toContain('Cards that share a letter');
  });

  test('a face-down card is nowhere in the page, and one that turns keeps the focus', async () => {
    const page = await visit('');
    const [{ table, cards }] = seededSet('untimed', 'memory').turns;
    await start(page, 'memory');
    const drawn = await page.locator(CARDS).evaluateAll((all) => all.map((card) => card.innerHTML));
    expect(new Set(drawn.map((html) => html.replace(/data-key=".+?"/, ''))).size).toBe(1);
    const faceDown = table.map((_, place) => `card ${place + 1}, face down`);
    await namesOf(page, CARDS).toEqual(faceDown);

    const miss = [cards[0], cards[1], table.find((card) => !cards.includes(card))];
    for (const card of miss) {
      await page.locator(CARDS).nth(table.indexOf(card)).focus();
      await page.keyboard.press('Enter');
      await namesOf(page, ':focus').toEqual([nameOf(card)]);
    }
    await namesOf(page, CARDS).toEqual(faceDown);
    await namesOf(page, ':focus').toEqual([faceDown[table.indexOf(miss[2])]]);
  });

  test('shuffled cards glide from where they lay, and a puzzle lists its groups of four', async () => {
    const page = await visit('', { reducedMotion: 'no-preference' });
    const { turns } = seededSet('untimed', 'shuffle');
    const first = turns.findIndex(({ cards }) => cards);
    await start(page, 'shuffle');
    await page.keyboard.type(
      turns
        .slice(0, first + 1)
        .map(keysFor)
        .join(''),
    );
    await counter(page, 'Sets').toBe('1');
    const origins = await page
      .locator('.gliding')
      .evaluateAll((places) =>
        places.map(({ style, firstElementChild }) => [
          firstElementChild.ariaLabel,
          Number(style.getPropertyValue('--from-x')) * 3 +
            Number(style.getPropertyValue('--from-y')),
        ]),
      );
    const { table, cards } = turns[first];
    const stayed = table.filter((card) => !cards.includes(card));
    expect(origins.sort()).toEqual(
      stayed.map((card) => [nameOf(card), table.indexOf(card)]).sort(),
    );

    await start(page, 'quad-junior', 'puzzle');
    await page.keyboard.type(seededSet('puzzle', 'quad-junior').turns.map(keysFor).join(''));
    await textOf(page, '.result').toMatch(/You win/);
    await countOf(page, '.found .card').toBe(5 * 4);
  });

  test("mega's 28 cards fit a phone, each with its key, and a tiny window says what it needs", async () => {
    const pack = FIVE_FEATURE_PACK.cards;
    const noSet = TWENTY_WITH_NO_SET.flatMap((card) => [pack[card * 3], pack[card * 3 + 1]]);
    const deal = { cards: [...new Set([...noSet, ...pack])] };
    const page = await visit('', { ...PHONE, baseURL: await serveSavedGame(deal, 'mega') });
    await resume(page);
    await page.keyboard.type('++++');
    await countOf(page, CARDS).toBe(28);
    await expectToFitPhone(page);
    // The key to the right of L, on a German keyboard.
    await page.evaluate(() =>
      dispatchEvent(new KeyboardEvent('keydown', { key: 'ö', code: 'Semicolon' })),
    );
    await countOf(page, `${PICKED}[aria-keyshortcuts=";"]`).toBe(1);

    await page.setViewportSize({ width: 240, height: 340 });
    const [width, height] = (await page.locator('.too-small').textContent())
      .match(/\d+/g)
      .map(Number);
    await page.setViewportSize({ width, height });
    await countOf(page, '.too-small').toBe(0);
  });

  test('21 cards and a chain fit a phone', async () => {
    const chain = [0, 1, 2];
    const table: Card[] = [];
    for (const card of CLASSIC_PACK.cards.slice(chain.length)) {
      const finds = findsIn(variantOf({ variant: 'chain' }), { chain, table: [...table, card] });
      if (finds.length === 0) table.push(card);
    }
    const baseURL = await serveSavedGame(deckStartingWith([...chain, ...table]), 'chain');
    const page = await visit('', { ...PHONE, baseURL });
    await resume(page);
    await page.keyboard.type(`${KEYS.slice(0, 3).join('')}+++`);
    await countOf(page, CARDS).toBe(21);
    await page.locator('.tray button').first().tap();
    await namesOf(page, '.card[aria-pressed=true]').toEqual([nameOf(chain[0])]);
    await expectToFitPhone(page);
  });
});
