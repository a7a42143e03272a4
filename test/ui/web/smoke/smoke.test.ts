import { expect, test } from 'vitest';
import { startClub } from '../../../online/club.ts';
import { seededSet } from '../../../support/seeded.ts';
import { CARDS, cardSelector, PUZZLE } from '../card-table.ts';
import { EASY, FIRST, mines } from '../minefield.ts';
import { appearing, type Driver, read, textOf } from './driver.ts';
import { firefox } from './firefox.ts';
import { webkit } from './webkit.ts';

/**
 * Browsers trust loopback as they do HTTPS, and would hide what plain HTTP lacks. So they ask for
 * this name, which is never looked up: the leaderboard's server is their proxy too.
 */
const SITE = 'http://deduce.test';

for (const { name, missing, start } of [webkit, firefox]) {
  const title = `${name} joins over plain HTTP, and wins each game through a reload`;
  if (missing) {
    process.stderr.write(`Skipped "${title}": ${missing}.\n`);
    test.skip(`${title} (${missing})`);
    continue;
  }
  test(title, async () => {
    const club = await startClub();
    const browser = await start(new URL(club.url));
    await join(browser);
    await winMinesweeper(browser);
    await winSet(browser);
  });
}

async function join(browser: Driver): Promise<void> {
  await browser.open(`${SITE}/#/leaderboard/account`);
  expect(await browser.evaluate('isSecureContext')).toBe(false);
  await appearing(browser, 'input[name=Name]');
  await browser.type('input[name=Name]', 'Ana');
  await browser.click('button[type=submit]');
  await appearing(browser, '.phrase');
  await browser.reload();
  await appearing(browser, '.phrase');
  // The button takes no press until it can have been seen.
  await expect
    .poll(() => read(browser, '.account-form button', 'style.pointerEvents'))
    .toEqual(['']);
  await browser.click('.account-form button');
  await textOf(browser, 'main').toContain('You are Ana');
  await browser.open(`${SITE}/#/`);
  await textOf(browser, 'main').toContain('Over plain HTTP this page needs its server');
}

async function winMinesweeper(browser: Driver): Promise<void> {
  const coveredCells = async () => {
    const ids = await read(browser, '.board .covered', 'id');
    return ids.map((id) => Number(id.replace('cell-', '')));
  };
  const open = async (cell: number) => {
    await browser.click(`#cell-${cell}`);
    await expect.poll(coveredCells).not.toContain(cell);
    return coveredCells();
  };

  await browser.open(`${SITE}/#/${EASY}`);
  await appearing(browser, '.board');
  let covered = await open(FIRST);
  await reloadAndResume(browser);
  await expect.poll(coveredCells).toEqual(covered);
  for (const cell of covered.filter((each) => !mines.includes(each))) {
    if (covered.includes(cell)) covered = await open(cell);
  }
  await appearing(browser, '.result.won');
}

async function winSet(browser: Driver): Promise<void> {
  await browser.open(`${SITE}/#/${PUZZLE}`);
  await appearing(browser, CARDS);
  for (const [found, { cards }] of seededSet('puzzle').turns.entries()) {
    await textOf(browser, '.counters').toContain(`${found} of 6`);
    if (found === 3) {
      await reloadAndResume(browser);
      await textOf(browser, '.counters').toContain('3 of 6');
      await appearing(browser, CARDS);
    }
    for (const card of cards) await browser.click(cardSelector(card));
  }
  await appearing(browser, '.result.won');
}

async function reloadAndResume(browser: Driver): Promise<void> {
  await browser.reload();
  await appearing(browser, '.paused');
  await browser.click('.paused .primary');
}
