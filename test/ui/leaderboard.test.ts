import { expect, test } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { describeCard } from '../../src/games/set/card-words.ts';
import { PALETTES } from '../../src/games/set/palettes.ts';
import { findSets } from '../../src/games/set/variants/groups.ts';
import { startClub } from '../online/club.ts';
import { describeInBrowser } from '../support/browser.ts';
import { converse, freshHome, run } from '../support/command.ts';
import { minesRecord, setRecord } from '../support/records.ts';
import { KEY, Terminal } from '../support/terminal.ts';
import { solvePuzzle } from './web/card-table.ts';
import { press, textOf, useBrowser } from './web/visit.ts';

const NAMES = range(81).map((card) => describeCard(card, PALETTES.clear));

/** The lines that solve the puzzle on a prompt's screen. */
function solutionOf(screen: string): string {
  const cards = [...screen.matchAll(/^ ?\d+\. (.+)$/gm)].map(([, name]) => NAMES.indexOf(name));
  const numbered = findSets(cards).map((set) =>
    set.map((card) => cards.indexOf(card) + 1).join(' '),
  );
  return `${numbered.join('\n')}\n`;
}

async function joined(url: string, name: string, ...flags: string[]) {
  const home = freshHome();
  const deduce = (...args: string[]) => run(['leaderboard', ...args], { home });
  expect(await deduce('join', url, '--name', name, ...flags)).toMatchObject({
    code: 0,
    stderr: '',
  });
  return { home, deduce };
}

test('an account from joining to deleting, by commands', async () => {
  const { url } = await startClub();
  const first = await joined(url, 'Zoë');
  await run(['import', '-'], { home: first.home, input: JSON.stringify(minesRecord()) });
  await first.deduce('rename', '山田');
  const shown = JSON.parse(
    (await first.deduce('show', '--game', 'mines', '--level', 'easy', '--json')).stdout,
  );
  expect(shown.entries).toMatchObject([
    { rank: 1, name: '山田', board: 'offline', deal: 'opening' },
  ]);

  const left = await first.deduce('leave');
  expect(left.stderr).toContain('only device');
  expect((await first.deduce('show')).stderr).toContain('not joined');

  const second = await joined(url, '山田', '--code', left.stdout.trim().split(' ').at(-1));
  expect(await second.deduce('show')).toMatchObject({
    stdout: expect.stringMatching(/time self-reported\nyou +1\./),
    stderr: '',
  });
  expect((await second.deduce('delete')).code).toBe(2);
  expect((await second.deduce('delete', '--yes')).code).toBe(0);
  expect((await (await joined(url, '山田')).deduce('show')).stdout).toContain('Nobody');
});

test('the token is in no export and no list of settings', async () => {
  const club = await startClub();
  let token = '';
  club.meddle = async (_, pass) => {
    const response = await pass();
    token ||= (await response.clone().json()).token;
    return response;
  };
  const { home } = await joined(club.url, 'Ana');
  await run(['import', '-'], { home, input: JSON.stringify(minesRecord()) });
  for (const args of [['export'], ['settings', '--json'], ['history', '--json']]) {
    expect((await run(args, { home })).stdout).not.toContain(token);
  }
});

test('a best is sent though the program ends before any answer', async () => {
  const club = await startClub();
  const { home } = await joined(club.url, 'Ana');
  const game = await converse(['set', '--level', 'puzzle'], { home });
  club.meddle = () => new Promise(() => undefined);
  expect(await game.end(solutionOf(game.opening))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('You win'),
  });
  await expect.poll(() => club.requests).toContain('POST /api/v1/records');
});

test('the daily at the prompt ranks its first try, and gives a line to share', async () => {
  const { home } = await joined((await startClub()).url, 'Ana');
  for (const standing of ['rank 1', 'on a later try']) {
    const game = await converse(['set', '--daily'], { home });
    expect(await game.answer('p')).toContain('cannot be paused');
    if (standing === 'rank 1') expect(await game.answer('r')).toContain('give it up first');
    else expect(game.opening).toContain('unranked');
    const { stdout } = await game.end(solutionOf(game.opening));
    expect(stdout).toMatch(new RegExp(`Deduce daily [\\d-]{10}, Set: won in .+, ${standing}`));
  }
});

test('the prompt offers only what a referee takes, and each level keeps its number', async () => {
  const { home } = await joined((await startClub()).url, 'Ana');
  const menu = await converse(['mines', '--refereed'], { home });
  expect(menu.opening).not.toMatch(/Tiny|Small|Custom/);
  expect(await menu.answer('1')).toContain('from 3 to 8');
  expect(await menu.answer('3')).toContain('Easy, refereed');
});

test('full-screen: join, play a refereed game, and see the ranking', async () => {
  const club = await startClub();
  const home = freshHome();
  await run(['import', '-'], { home, input: JSON.stringify(minesRecord({ deal: 'no-guess' })) });
  const terminal = new Terminal([], { home });
  await terminal.clickOn('Together');
  await terminal.clickOn('Rankings');
  await terminal.clickOn('› Join');
  await terminal.waitFor('Address');
  terminal.type(`${club.url}${KEY.enter}山田 Zoë${KEY.enter}`);
  await terminal.waitFor('Write down your recovery phrase');
  terminal.type(KEY.escape);
  await terminal.waitFor(/1 +\d+\.\d+ s +山田 Zoë/);

  terminal.type(KEY.escape);
  await terminal.waitFor('Around one screen');
  terminal.type(KEY.escape);
  await terminal.clickOn('Clear the field');
  await terminal.clickOn('Refereed');
  await terminal.waitFor(/Refereed +on/);
  await terminal.clickOn('Expert');
  await terminal.waitFor('Expert, refereed');
  terminal.type('f');
  await terminal.waitFor(/Flags left +98/);
  terminal.type('h');
  await terminal.waitFor('no hints');
});

test('full-screen: a variant is ranked, counted and refereed apart', async () => {
  const { home, deduce } = await joined((await startClub()).url, 'Ana');
  const record = setRecord({ variant: 'junior', level: 'medium' });
  await run(['import', '-'], { home, input: JSON.stringify(record) });
  await deduce('show');
  const terminal = new Terminal([], { home });
  await terminal.clickOn('Together');
  await terminal.clickOn('Rankings');
  await terminal.waitFor(/Ana.*Variant.*Junior.*Medium.*All time/s);
  terminal.type('v');
  await terminal.waitFor(/Nobody.*Shuffle.*Medium/s);

  terminal.type(KEY.escape);
  await terminal.waitFor('Around one screen');
  terminal.type(KEY.escape);
  await terminal.clickOn('Spot three');
  await terminal.clickOn('Variants');
  await terminal.clickOn('Junior');
  await terminal.clickOn('Statistics');
  await terminal.waitFor('Set, Junior, Medium');
  terminal.type(KEY.escape);
  await terminal.clickOn('Refereed');
  await terminal.waitFor(/Refereed +on/);
  await terminal.clickOn('Medium');
  await terminal.waitFor(/Enter +start/);
  terminal.type(KEY.enter);
  await terminal.waitFor(/Junior.*refereed/s);
});

describeInBrowser('the leaderboard on the web', () => {
  const visit = useBrowser();

  test("a variant's ranking outlasts a reload and Back, and its games can be refereed", async () => {
    const page = await visit('leaderboard');
    await page.getByLabel('Name').fill('Ana');
    await page.reload();
    await page.getByLabel('Address').fill((await startClub()).url);
    await press(page, 'Confirm');
    await press(page, 'I have written it down');
    await page.getByRole('link', { name: 'See the rankings' }).click();
    await page.getByText('All rankings').click();
    const choose = (name: RegExp, label: string) =>
      page.getByRole('combobox', { name }).selectOption({ label });
    await choose(/^Game/, 'Set');
    await choose(/^Variant/, 'Ultra chain');
    await choose(/^Level/, 'Hard');
    await expect.poll(() => page.url()).toContain('ultra-chain_hard');
    await page.reload();
    await textOf(page, 'option:checked').toContain('Set, Ultra chain, Hard');
    await page.getByRole('link', { name: 'Deduce' }).click();
    await page.locator('.games').waitFor();
    await page.goBack();
    await textOf(page, 'option:checked').toContain('Set, Ultra chain, Hard');

    await page.goto('./#/');
    await page.getByRole('region', { name: 'Set' }).getByLabel('Refereed').check();
    await page.getByRole('link', { name: 'Variants' }).click();
    await page.click('a[href="#/set/junior_easy?refereed=on"]');
    await press(page, 'Start');
    await textOf(page, 'h1').toBe('Junior Set, Easy, refereed');

    // A link to the daily waits for a press, since its clock runs from the deal.
    await page.goto('./#/set/daily');
    await textOf(page, 'main').toContain('has not started. Only your first try at a daily ranks.');
    await page.getByRole('link', { name: 'Deduce' }).click();
    await page.click('a[href="#/set/daily"]');
    await textOf(page, '.play h1').toBe('Daily Set');
  });

  test('a statically hosted app joins, wins the daily, and shows a name as text', async () => {
    const club = await startClub();
    const name = '<b>Ana</b> & co';
    const page = await visit('leaderboard');
    await page.getByLabel('Address').fill(club.url);
    await page.getByLabel('Name').fill(name);
    await press(page, 'Confirm');
    await press(page, 'I have written it down');
    await page.getByRole('link', { name: 'See the rankings' }).click();
    await textOf(page, '.ranking').toContain('Nobody');

    await page.goto('./#/set/daily');
    await press(page, 'Start');
    await page.locator('.table').waitFor();
    await solvePuzzle(page);
    await textOf(page, '.result').toContain('You lead the daily board.');
    await page.goto('./#/leaderboard?game=set&board=daily');
    await textOf(page, '.entry bdi').toBe(name);
  });
});
