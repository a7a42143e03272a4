import { expect, test } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { summarize } from '../../src/games/summary.ts';
import { device, member, startClub } from '../online/club.ts';
import { describeInBrowser } from '../support/browser.ts';
import { freshHome, run } from '../support/command.ts';
import { setRecord } from '../support/records.ts';
import { KEY, Terminal } from '../support/terminal.ts';
import { countOf, PHONE, press, textOf, useBrowser, watchArrival } from './web/visit.ts';

const phraseIn = (output: string) => /^Recovery phrase: (.+)$/m.exec(output)[1];
const outage = async () => new Response('', { status: 502 });

async function rank(club, name: string, msPerMove = 5000): Promise<void> {
  const { history, outbox } = await member(club, name);
  await history.add([summarize(setRecord({ seed: name, msPerMove }))]);
  await outbox.send();
}

/** Recovers the account on a new device, and revokes every other from there. */
async function takeOver(club, name: string, phrase: string): Promise<void> {
  const { membership } = device();
  await membership.join(club.url, name, { phrase });
  for (const { id, isThisOne } of (await membership.details()).devices) {
    if (!isThisOne) await membership.revoke(id);
  }
}

test('commands and the prompt show, replace and take a recovery phrase', async () => {
  const { url } = await startClub();
  const home = freshHome();
  const first = phraseIn(
    (await run(['leaderboard', 'join', url, '--name', 'Ana'], { home })).stdout,
  );
  expect((await run(['leaderboard', 'phrase'], { home })).code).toBe(2);
  const second = phraseIn((await run(['leaderboard', 'phrase', '--yes'], { home })).stdout);

  const recover = ['leaderboard', 'recover', url, '--name', 'Ana'];
  expect((await run([...recover, '--phrase', first])).stderr).toContain('phrase is wrong');
  expect((await run(recover, { input: `${second}\n` })).stdout).toContain('as Ana');
  const input = ['leaderboard', 'recover', url, 'Ana', second, 'new', 'y', ''].join('\n');
  expect(phraseIn((await run([], { input })).stdout)).not.toBe(second);
});

test('full-screen: a failed ranking is tried again, and a revoked device recovers', async () => {
  const club = await startClub();
  const home = freshHome();
  await rank(club, 'Ben');
  const joined = await run(['leaderboard', 'join', club.url, '--name', 'Ana'], { home });
  const phrase = phraseIn(joined.stdout);
  await takeOver(club, 'Ana', phrase);

  club.meddle = outage;
  const terminal = new Terminal([], { home });
  await terminal.clickOn('Together');
  await terminal.clickOn('Rankings');
  await terminal.waitFor('try again');
  club.meddle = (_, pass) => pass();
  terminal.type('r');
  await terminal.waitFor(/signed out[\s\S]+Ben/);
  await terminal.clickOn('join or link');
  await terminal.clickOn('Recover with a phrase');
  await terminal.waitFor('8 words');
  terminal.type(KEY.enter + KEY.enter + phrase + KEY.enter);
  await terminal.waitFor('You are Ana');

  await takeOver(club, 'Ana', phrase);
  await terminal.clickOn('Link another device');
  await terminal.waitFor('Recover with a phrase');
  expect(terminal.text).not.toMatch(/You have joined|You are Ana/);
});

test('full-screen: Enter, however often, deletes no account', async () => {
  const { url } = await startClub();
  const home = freshHome();
  await run(['leaderboard', 'join', url, '--name', 'Ana'], { home });
  const terminal = new Terminal([], { home });
  await terminal.clickOn('Together');
  await terminal.clickOn('Account');
  await terminal.clickOn('Delete my account');
  await terminal.waitFor('for good');
  terminal.type(KEY.enter + KEY.enter + KEY.escape);
  await terminal.waitFor('You are Ana');
  await terminal.clickOn('Delete my account');
  terminal.type('y');
  await terminal.waitFor('have been deleted');
});

describeInBrowser('the account and the rankings on a phone', () => {
  const visit = useBrowser();

  test('from joining, through a long ranking, to being revoked and leaving', async () => {
    const club = await startClub();
    await rank(club, 'W'.repeat(24), 4000);
    for (const index of range(26)) await rank(club, `Player ${index}`, 5000 + index);
    const page = await visit('leaderboard', PHONE);
    const follow = (name: string) => page.getByRole('link', { name }).click();
    await page.getByLabel('Address').fill(club.url);
    await page.getByLabel('Name').fill('Ana');
    const wasGuarded = await watchArrival(page, '.phrase + button');
    await press(page, 'Confirm');
    expect(await wasGuarded()).toBe(true);
    const phrase = await page.locator('.phrase').textContent();
    await press(page, 'I have written it down');

    let giveUp: () => void;
    const hung = new Promise<void>((resolve) => {
      giveUp = resolve;
    });
    club.meddle = () => hung.then(outage);
    await follow('See the rankings');
    await textOf(page, 'main').toMatch(/You are Ana.*Loading…/);
    giveUp();
    await page.getByRole('button', { name: 'Try again' }).waitFor();
    club.meddle = (_, pass) => pass();
    await press(page, 'Try again');
    await countOf(page, '.entry').toBe(25);
    await countOf(page, 'select:visible').toBe(1);
    const watch = await page.locator('.entry a').first().boundingBox();
    expect(watch.x + watch.width).toBeLessThan(PHONE.viewport.width);

    await press(page, 'Later ranks');
    await countOf(page, '.entry').toBe(2);
    await page.locator('.entry a').last().click();
    await page.locator('.replay').waitFor();
    await page.goBack();
    await countOf(page, '.entry').toBe(2);

    await takeOver(club, 'Ana', phrase);
    await page.reload();
    await countOf(page, '.entry').toBe(2);
    await textOf(page, 'main').toContain('signed out');
    await follow('Join or link');
    await press(page, 'Recover with a phrase');
    await page.getByLabel('Phrase').fill(phrase);
    await press(page, 'Confirm');
    await page.getByRole('button', { name: /^Revoke/ }).click();
    await press(page, 'Go on');
    await textOf(page, '.outcome').toContain('revoked');

    await press(page, 'Leave');
    await press(page, 'Go on');
    await press(page, 'Link with a code');
    await textOf(page, '.outcome').toContain(await page.getByLabel('Code').inputValue());
    await page.reload();
    await press(page, 'Link with a code');
    await press(page, 'Confirm');
    await textOf(page, 'main').toContain('You are Ana');
  });
});
