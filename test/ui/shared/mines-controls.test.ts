import { expect, test } from 'vitest';
import { requestBoard } from '../../../src/games/mines/requests.ts';
import { MinesControls } from '../../../src/ui/shared/mines/controls.ts';
import { drawnBoard } from '../../support/boards.ts';
import { localPlayer } from '../../support/players.ts';
import { minesRecord } from '../../support/records.ts';

const record = minesRecord();

test('on a given board no hint promises a safe first cell, and a mine is never the marked start', async () => {
  const { player } = localPlayer();
  const session = await player.start(requestBoard(record));
  const controls = new MinesControls(player, session, () => undefined);
  await controls.hint();
  expect(controls.message).toMatch(/even the first cell may be one/);

  await controls.open(record.deal.mines[0]);
  const [, sameBoard] = controls.nextGames(await session.ending);
  expect(sameBoard.request).toMatchObject({ start: undefined, laid: { origin: 'retried' } });
});

test('trying from move 0 marks the cell that the deal was made for', async () => {
  const { player } = localPlayer();
  const controls = new MinesControls(player, await player.tryFrom(record, 0), () => undefined);
  expect(controls.awaitedStart).toBe(record.log[0].cell);
});

/** The 1 at the start proves a mine, which makes cell 3 safe. */
async function hintedGame() {
  const { player } = localPlayer();
  const session = await player.start(requestBoard({ ...record, ...drawnBoard('.*...*..*.') }));
  const controls = new MinesControls(player, session, () => undefined);
  for (const cell of [0, 2]) await controls.open(cell);
  const readThrough = async () => {
    const titles = [];
    do {
      await controls.hint();
      titles.push(controls.unfolding.page.title);
    } while (controls.unfolding.goesForward);
    return titles;
  };
  return { session, controls, readThrough };
}

test('a hint is logged once, however it is unfolded, and the cursor waits for its answer', async () => {
  const { session, controls } = await hintedGame();
  await Promise.all([controls.hint(), controls.hint()]);
  expect(controls.unfolding.page.title).toBe('All mines');
  controls.hintBack();
  for (const _ of controls.unfolding.pages.slice(1)) {
    expect(controls.cursor).toBe(2);
    await controls.hint();
  }
  expect(controls.cursor).toBe(3);
  await controls.open(1);
  const { log } = (await session.ending).record;
  expect(log.filter(({ type }) => type === 'hint')).toMatchObject([{ cell: 3 }]);
});

test('a mine stays proved once its page has been shown, and not before', async () => {
  const { controls, readThrough } = await hintedGame();
  await controls.hint();
  await controls.mark(9);
  expect(controls.unfolding).toBeUndefined();
  await controls.mark(9);
  expect(await readThrough()).toEqual(['Where to look', 'All mines', 'All safe', 'Answer']);
  await controls.mark(8);
  expect(await readThrough()).toEqual(['Where to look', 'All safe', 'Answer']);
  expect(controls.unfolding.pages[1].marks.get(1)).toEqual({ role: 'known' });
});

test('a hint stays up with the odds, and while its mines are flagged', async () => {
  const { controls, readThrough } = await hintedGame();
  await readThrough();
  await controls.toggleOdds();
  await controls.mark(1);
  expect(controls.unfolding.page.kind).toBe('answer');
  expect(controls.chanceAt(3)).toBe(0);
  await controls.open(3);
  expect(controls.unfolding).toBeUndefined();
});

test('a hint that is asked for during the deal comes after it', async () => {
  const { player } = localPlayer();
  const session = await player.start({ game: 'mines', level: 'medium', seed: 'seed' });
  const controls = new MinesControls(player, session, () => undefined);
  await Promise.all([controls.open(), controls.hint()]);
  expect(controls.unfolding?.page.kind).toBe('look');
});
