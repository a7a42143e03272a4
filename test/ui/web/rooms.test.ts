import { readFileSync } from 'node:fs';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { startWeb } from '../../server/local/web-command.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { unfoundSets } from '../../support/cards.ts';
import { freshHome, run } from '../../support/command.ts';
import { guestOf, Member, startRooms } from '../../support/rooms.ts';
import { expectAccessible } from './axe.ts';
import { CARDS, clickCards, PICKED, readTable } from './card-table.ts';
import { cellName, clickCell } from './minefield.ts';
import {
  choose,
  giveName,
  openRoom,
  pressTwice,
  SCORES,
  scoreOf,
  setHidden,
} from './room-steps.ts';
import { countOf, PHONE, press, textOf, useBrowser, watchArrival } from './visit.ts';

const DARK_PHONE = { ...PHONE, colorScheme: 'dark' } as const;
const MARKUP = '<i>Bo</i>';

describeInBrowser('Rooms in a browser', () => {
  const visit = useBrowser();

  test('deduce web hosts a friend on the spot, and keeps the game in its own history', async () => {
    const home = freshHome();
    const { url, stop } = await startWeb({ home });
    const ann = await visit(`${url}#/together`, { permissions: ['clipboard-read'] });
    const link = await openRoom(ann, 'Ann', 'Minesweeper', 'Co-op', 'Expert');
    expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#\/room\/\w+$/);
    expect(ann.url()).toContain(url);
    await expectAccessible(ann, '.invitation');
    // No phone can open a link to this machine alone.
    await countOf(ann, '.qr').toBe(0);
    // Plain HTTP has no clipboard to write to.
    await ann.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }));
    await press(ann, 'Copy the link');
    await textOf(ann, '.invitation').toContain('Copied.');
    expect(await ann.evaluate(() => navigator.clipboard.readText())).toBe(link);

    const bo = await visit(link, DARK_PHONE);
    await expectAccessible(bo, '.room-form');
    await giveName(bo, MARKUP);
    await press(bo, 'Ready!');
    await textOf(ann, '.log').toContain(`${MARKUP}: Ready!`);
    await press(ann, 'Start');
    await bo.locator('.tile.start').tap();
    await countOf(ann, '.tile.last').toBe(1);
    const cell = Number((await ann.locator('.covered').first().getAttribute('id')).slice(5));
    await clickCell(ann, cell, 'right');
    await cellName(bo, cell).toMatch(/^flagged.*Ann's flag/);
    await countOf(
      ann,
      '.tool:has-text("Hint"), .tool:has-text("Pause"), .tool:has-text("Restart")',
    ).toBe(0);
    await expectAccessible(ann, '.marked');

    await bo.reload();
    await cellName(bo, cell).toMatch(/Ann's flag/);
    await bo.getByLabel('Together').click();
    await textOf(bo, '.ways').toContain('Return to');
    await textOf(bo, '.ways').not.toMatch(/Account|Rankings|Ratings/);
    await expectAccessible(bo, '.way');
    await bo.goBack();
    await textOf(bo, '.scores .you').toContain(MARKUP);

    // The host's tab starts the room's server again.
    await stop();
    await textOf(bo, '.message').toContain('Reconnecting');
    await startWeb({ home }, ['--port', new URL(url).port, '--no-open']);
    await textOf(bo, '.message').not.toContain('Reconnecting');

    // A second seat is asked about, and a reload keeps each window in its own.
    const cy = await visit(`${url}#/together`);
    await cy.getByText('Join by code').click();
    await cy.getByLabel('Code or link').fill(link);
    await cy.getByLabel('Your name').fill('Cy');
    await press(cy, 'Join');
    await textOf(cy, 'main').toContain('You have a seat there as Ann.');
    await press(cy, 'Join');
    await textOf(cy, '.scores .you').toContain('Cy');
    await ann.reload();
    await textOf(ann, '.scores .you').toContain('Ann');
    await cellName(ann, cell).toMatch(/Ann's flag/);

    await expect
      .poll(async () => {
        if (await ann.locator('.result').isVisible()) return true;
        await ann.locator('.covered:not(.flag)').last().click({ force: true });
      })
      .toBe(true);
    await textOf(bo, '.result .note').toContain('Ann hit a mine.');
    await expectAccessible(bo, '.result');
    const [csv] = await Promise.all([
      ann.waitForEvent('download'),
      ann.getByText('Save results').click(),
    ]);
    expect(readFileSync(await csv.path(), 'utf8')).toContain(MARKUP);
    const { stdout } = await run(['history', '--json'], { home });
    expect(JSON.parse(stdout)).toMatchObject({ game: 'mines', level: 'expert', origin: 'room' });

    // A review survives a reload, and gives way to the rematch.
    await press(bo, 'Review');
    await bo.locator('.replay').waitFor();
    await bo.reload();
    await bo.locator('.replay').waitFor();
    await press(ann, 'Rematch');
    await expectAccessible(bo, '.count');
  });

  test("a lobby on another machine shows its link's QR code", async () => {
    const server = await startRooms();
    const host = await Member.open(await guestOf(server, 'Host'));
    // The name is never looked up: the room's server is the browser's proxy too.
    const link = `http://deduce.test/#/room/${host.code}`;
    const page = await visit(link, { proxy: { server: server.url } });
    await giveName(page, 'Bo');
    const squares = (await page.getAttribute('.qr path', 'd')).match(/M\d+ \d+/g);
    const dark = encode(link, { border: 3 }).data.flatMap((row, y) =>
      row.flatMap((isDark, x) => (isDark ? `M${x} ${y}` : [])),
    );
    expect(squares).toEqual(dark);
  });

  test('a phone follows a table of 50, and nothing that they do moves a card', async () => {
    const server = await startRooms();
    const host = await Member.open(await guestOf(server, 'Host'), { isListed: true });
    const others = [];
    for (const number of range(48)) {
      others.push(await host.bring(await guestOf(server, `A very long name ${number}`)));
    }
    const page = await visit(`${server.url}#/together/listed`, PHONE);
    await page.getByText('49 players').click();
    await giveName(page, 'Bo');
    await host.ask('startRound');
    await page.locator(CARDS).first().waitFor();
    const watcher = await visit(`${server.url}#/room/${host.code}?watch=on`);
    await textOf(watcher, 'h1').toContain('Watching');
    const tables = () =>
      Promise.all([page, watcher].map((each) => each.locator('.table-room').boundingBox()));
    const before = await tables();

    const { keys, sets } = await readTable(page);
    const isAmongSets = (cards) => sets.some((set) => cards.every((card) => set.includes(card)));
    const [first, second, ...rest] = keys.keys();
    await clickCards(page, [
      first,
      second,
      rest.find((card) => !isAmongSets([first, second, card])),
    ]);
    await textOf(page, '.message').toMatch(/Not a set.*You can pick again in/s);
    await textOf(watcher, '.scores').toContain('locked out');
    expect(await tables()).toEqual(before);

    await others.at(-1).move({ type: 'claim', cards: sets[0] });
    await textOf(watcher, '.taken').toContain('A very long name 47 found a set.');
    await textOf(page, `${SCORES}:first-child`).toContain('A very long name 47');
    await countOf(watcher, '.log .card').toBe(3);
    expect(await tables()).toEqual(before);
    expect((await page.locator('.scores .you').boundingBox()).x).toBeLessThan(20);
    await expectAccessible(watcher, '.beside-board');

    const streamEnds = page.waitForEvent('requestfailed', (request) =>
      request.url().includes('/events'),
    );
    await setHidden(page, true);
    await streamEnds;
    const [cards] = unfoundSets((await host.look()).view);
    await host.move({ type: 'claim', cards });
    await scoreOf(watcher, 'Host').toBe('1');
    await scoreOf(page, 'Host').toBe('0');
    await setHidden(page, false);
    await scoreOf(page, 'Host').toBe('1');

    await press(page, 'Room');
    await expectAccessible(page, 'dialog');
    await pressTwice(page, 'Leave');
    await textOf(page, 'h1').toBe('Together');
    await textOf(watcher, '.log').toContain('Bo left.');
    await page.getByText('Ratings').click();
    await expectAccessible(page, 'text=Nobody is rated here yet.');
  });

  test("an open race waits for each entrant's own press, and its host can remove one", async () => {
    const server = await startRooms();
    const ann = await visit(`${server.url}#/together`, { colorScheme: 'dark' });
    const link = await openRoom(ann, 'Ann', 'Set', 'Race', 'Puzzle', 'Open for 1 day');
    const wasGuarded = await watchArrival(ann, 'dialog label');
    await press(ann, 'Room settings');
    expect(await wasGuarded()).toBe(true);
    await choose(ann, 'Hide scores');
    await expectAccessible(ann, 'dialog');
    await press(ann, 'Save');
    await textOf(ann, '.tags').toMatch(/will close.*scores hidden/);
    await press(ann, 'Open the race');

    const bo = await visit(link, PHONE);
    await giveName(bo, 'Bo');
    await pressTwice(bo, 'Begin my try');
    await bo.locator(CARDS).first().waitFor();
    await clickCards(bo, (await readTable(bo)).sets[0]);
    await scoreOf(bo, 'Bo').toBe('1');
    await scoreOf(ann, 'Bo').toBe('?');
    await countOf(ann, CARDS).toBe(0);
    await expectAccessible(ann, '.lobby');

    await press(ann, 'Remove someone');
    await pressTwice(ann, 'Bo');
    await countOf(ann, 'dialog').toBe(0);
    await textOf(bo, 'main').toMatch(/removed/);
  });

  test('around one screen each calls before picking, and a reload loses nothing', async () => {
    const page = await visit('together/screen', DARK_PHONE);
    await choose(page, '3', 'Puzzle');
    await page.getByLabel('Player 2').fill('Bo');
    await page.reload();
    expect(await page.getByLabel('Player 2').inputValue()).toBe('Bo');
    await press(page, 'Start');
    await page.locator(CARDS).first().waitFor();
    await expectAccessible(page, '.caller');
    const { sets } = await readTable(page);
    await clickCards(page, sets[0].slice(0, 1));
    await countOf(page, PICKED).toBe(0);

    await page.locator('.caller:has-text("Player 3")').tap();
    await clickCards(page, sets[0]);
    await textOf(page, '.taken').toContain('Player 3 found a set.');
    await page.reload();
    await textOf(page, '.caller:has-text("Player 3") strong').toBe('1');
    for (const cards of sets.slice(1)) {
      await page.keyboard.press('p');
      await textOf(page, '.message').toMatch(/Bo has \d s to pick/);
      await clickCards(page, cards);
    }
    await textOf(page, '#result').toBe('Bo wins!');
    await press(page, 'Watch');
    await page.locator('.replay').waitFor();
    await page.goBack();
    await textOf(page, '#result').toBe('Bo wins!');
    await press(page, 'Leave');
    await page.getByRole('link', { name: 'Progress' }).click();
    await textOf(page, '.past-games tbody').toMatch(/3rd of 3 in a room.*Set, Puzzle/);
  });
});
