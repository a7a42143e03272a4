import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/games/registry.ts';
import { otherVariants } from '../../src/games/variants.ts';
import { startClub } from '../online/club.ts';
import { describeInBrowser } from '../support/browser.ts';
import { press, textOf, useBrowser } from '../ui/web/visit.ts';
import { makeUnreliable } from './ailments.ts';
import { type Chance, chanceFrom, SEEDS } from './chance.ts';
import { linesOf, PAST_GAMES } from './homes.ts';

/** In each place. */
const STEPS = process.env.DEDUCE_STRESS ? 20 : 5;
const CONTROLS = 'button, a, input, select, summary, canvas, [role=gridcell], .entry';
const KEYS = [
  ...'fhoprnxmtwasdq123+-?',
  ...'Enter Space Escape Tab Home End PageDown ArrowUp ArrowDown ArrowLeft ArrowRight'.split(' '),
];
const VARIANTS = otherVariants('set').map(({ levels }) => `set/${levels[0]}?seed=seed`);
const PAGES = [
  'mines/expert?seed=seed',
  'set/easy?seed=seed',
  'mines/easy?refereed=on',
  'set/daily',
  'learn/lesson/mines',
  'learn/lesson/set',
  'learn/drills',
  'review/lost',
  'review/cards',
  'progress',
  'progress/time',
  'analysis',
  'leaderboard',
  'settings',
  '',
];
const ODD_ADDRESSES = [
  'how',
  'review',
  'review/%',
  'mines/0x0x0',
  'mines/2x2x3',
  'constructor/toString',
  'mines/__proto__',
  'mines/easy?from=lost&step=-1',
  'set/easy?from=cards&step=NaN',
  'mines/easy?from=won&step=1e9',
  'mines/easy?mbf=zz',
  'set/puzzle?game=nothing&refereed=on',
  'leaderboard?game=x&level=y&board=z&page=-1&day=0',
  'stats?game=x&level=y',
  'learn/lesson/nothing',
  'learn/drills?game=x&technique=y',
  'variants/mines',
  'together/computer?game=x&level=y',
];

/** Random keys can fill in the form for joining, so the page may call the test's servers alone. */
async function fence(page: Page, clubUrl: string): Promise<void> {
  const allowed = [clubUrl, page.url()].map((url) => new URL(url).origin);
  await page.context().route(
    ({ origin }) => !allowed.includes(origin),
    (route) => route.abort(),
  );
}

/** The middle of a control, where there is one. Locators would wait for it to be usable. */
function controlOn(page: Page, roll: number) {
  return page.evaluate(
    ([selector, roll]) => {
      const controls = document.querySelectorAll(selector);
      const control = controls[roll % controls.length];
      control?.scrollIntoView({ block: 'nearest' });
      const { x = 0, y = 0, width = 0, height = 0 } = control?.getBoundingClientRect() ?? {};
      return { x: x + width / 2, y: y + height / 2 };
    },
    [CONTROLS, roll] as const,
  );
}

async function meddle(page: Page, { between, pick }: Chance): Promise<void> {
  const roll = between(1, 100);
  if (roll <= 45) return page.keyboard.press(pick(KEYS));
  if (roll <= 50)
    return page.setViewportSize({ width: between(50, 1400), height: between(50, 900) });
  if (roll <= 54) return page.mouse.wheel(between(-300, 300), between(-300, 300));
  const anywhere = { x: between(0, 1000), y: between(0, 700) };
  const { x, y } = roll <= 85 ? await controlOn(page, between(0, 9999)) : anywhere;
  await page.mouse.move(x, y);
  const button = pick(['left', 'left', 'left', 'right'] as const);
  await page.mouse.down({ button });
  if (roll % 5 === 0) await page.mouse.move(anywhere.x, anywhere.y);
  await page.mouse.up({ button });
}

async function meddleAWhile(page: Page, chance: Chance): Promise<void> {
  for (let step = 0; step < STEPS; step++) await meddle(page, chance);
}

/** Waits for the page itself, since the last one stays until its game is saved. */
async function open(page: Page, address: string): Promise<void> {
  if (page.url().endsWith(`#/${address}`)) return;
  await page.evaluate(() => document.querySelector('main')?.setAttribute('data-left', ''));
  await page.goto(`./#/${address}`);
  await page.locator('main:not([data-left])').waitFor({ state: 'attached' });
}

/** The window may by now be too small to click in. */
async function startWithKey(page: Page, button: string): Promise<void> {
  await page.locator(button).press('Enter');
  await page.locator('.play').waitFor({ state: 'attached' });
}

function importPastGames(page: Page): Promise<void> {
  const file = {
    name: 'games.jsonl',
    mimeType: 'text/plain',
    buffer: Buffer.from(linesOf(PAST_GAMES)),
  };
  return page.locator('input[type=file]').first().setInputFiles(file);
}

describeInBrowser('the browser under stress', () => {
  const visit = useBrowser();

  test.each(SEEDS)('seed %i raises no error on any page, and loses no game', async (seed) => {
    const club = await startClub();
    const chance = chanceFrom(seed);
    const page = await visit('leaderboard');
    await fence(page, club.url);
    await page.getByLabel('Address').fill(club.url);
    await page.getByLabel('Name').fill('Ana');
    await press(page, 'Confirm');
    await press(page, 'I have written it down');
    await page.getByRole('link', { name: 'See the rankings' }).click();
    await textOf(page, '.ranking').toContain('Nobody');
    await page.goto('./#/settings');
    await importPastGames(page);
    await textOf(page, 'body').toContain('Imported 3 games');
    // With a listener, no real dialog opens.
    page.on('filechooser', () => undefined);

    makeUnreliable(club, chanceFrom(seed, 'server'));
    for (const address of PAGES) {
      if (process.env.DEDUCE_STRESS || chance.oneIn(2)) {
        await page.goto(`./#/${chance.pick(ODD_ADDRESSES)}`);
        await meddle(page, chance);
      }
      await open(page, address);
      await meddleAWhile(page, chance);
    }
    for (const address of process.env.DEDUCE_STRESS ? VARIANTS : [chance.pick(VARIANTS)]) {
      await open(page, address);
      // Random presses may have been through its introduction already.
      await startWithKey(page, '.introduction .primary, .play');
      await meddleAWhile(page, chance);
    }
    await open(page, `together/computer?game=${chance.pick(GAME_IDS)}`);
    await startWithKey(page, '.room-form .primary');
    await meddleAWhile(page, chance);

    await page.goto('./#/review/won');
    await page.reload();
    await expect.poll(() => page.locator('.board').count()).toBe(1);
  });

  test('full storage is named, and takes the games once there is room', async () => {
    const page = await visit('settings');
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(page.url());
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await importPastGames(page);
    await textOf(page, 'body').toContain('storage is full');
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await importPastGames(page);
    await textOf(page, 'body').toContain('Imported 3 games');
  });
});
