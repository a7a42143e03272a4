import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { centreOf, neighboursOf } from '../../../src/games/mines/grid.ts';
import { MINES_LEVELS } from '../../../src/games/mines/levels.ts';
import { minesRules } from '../../../src/games/mines/rules.ts';
import { UNSEEN_MS } from '../../../src/ui/shared/presses.ts';
import { seededMines } from '../../support/seeded.ts';
import { KEY, mouseReport, Terminal } from '../../support/terminal.ts';
import { COVERED, FLAG, flagsLeft, openBoard } from './board.ts';

const centre = centreOf(MINES_LEVELS.easy);
const game = seededMines('easy', 'opening', centre);
const { width, height } = game.board;
const neighbours = neighboursOf(game.board);

/** The cursor stops at the edges, so the way to a cell can always start from the top left. */
function keysTo(cell: number) {
  const toCorner = 'w'.repeat(height) + 'a'.repeat(width);
  return toCorner + KEY.down.repeat(Math.floor(cell / width)) + KEY.right.repeat(cell % width);
}

test('the menus lead from the home screen to a game, its help and a pause', async () => {
  const terminal = new Terminal([]);
  await terminal.waitFor(
    /Play +› New game +Minesweeper, Easy.*Learn.*Together.*Progress.*Settings/s,
  );
  terminal.type(KEY.enter);
  await terminal.waitFor(flagsLeft(10));
  terminal.type(KEY.escape);
  await terminal.clickOn('Clear the field');
  await terminal.waitFor(
    /Standard +› Easy.*9×9.*12%.*Start here.*Medium.*16×16.*24%.*Hard.*24×24.*36%/s,
  );
  expect(terminal.text).toMatch(
    /Classic +Beginner.*Quick +Tiny.*More +Custom.*Settings *\n *\n.*Esc/s,
  );
  terminal.type(KEY.down + KEY.enter);
  await terminal.waitFor(flagsLeft(61));
  terminal.type('?');
  await terminal.waitFor('Open every cell');
  terminal.type(KEY.escape);
  await terminal.waitFor(flagsLeft(61));
  terminal.type(' p');
  await terminal.waitFor('Paused');
  terminal.type('p');
  await terminal.waitFor(/Time\s+0:0[1-9]/);
});

test('a game is won with the keys', async () => {
  const { terminal } = await openBoard(game);
  // The route ends at the winning move, so that no spare key reaches the result's menu.
  const deal = 'opening';
  const state = minesRules.start({ ...game.board, deal }, { kind: deal, mines: game.mines });
  for (const cell of [centre, ...game.safe]) {
    if (minesRules.outcome(state)) break;
    minesRules.play(state, { type: 'open', cell }, 0);
    terminal.type(`${keysTo(cell)} `);
  }
  await terminal.waitFor(/You win.*3BV.*3BV\/s.*\? explains these.*Play again.*Menu/s);
  terminal.type('?');
  await terminal.waitFor('3BV is the fewest');
  terminal.type(KEY.escape);
  await terminal.waitFor('You win');
});

test('a key held from play does not dismiss the result, and a fresh one does', async () => {
  const { terminal } = await openBoard(game);
  terminal.type(` ${keysTo(game.mines[0])} `);
  const repeating = setInterval(() => terminal.type(' '), 20);
  try {
    await terminal.waitFor('You lose');
    await delay(300);
  } finally {
    clearInterval(repeating);
  }
  expect(terminal.text).toMatch(/You lose.*3BV.*3BV\/s.*Play again.*Menu/s);
  terminal.type(KEY.enter);
  await terminal.waitFor(flagsLeft(10));
});

test('quick presses of one arrow each move through the menu of a result', async () => {
  const { terminal } = await openBoard(game);
  terminal.type(` ${keysTo(game.mines[0])} `);
  await terminal.waitFor(/You lose.*› Play again/s);
  await delay(UNSEEN_MS);
  terminal.type(KEY.down.repeat(3));
  await terminal.waitFor('› Review');
});

test('right flags on press, left opens where it is released, and middle chords', async () => {
  const { terminal, places } = await openBoard(game);
  const shown = (cell: number) => terminal.charAt(places[cell]);
  terminal.type(mouseReport('press', places[0]) + mouseReport('release', places[centre]));
  await expect.poll(() => terminal.findAll(COVERED).length).toBeLessThan(places.length - 8);
  const [mine] = game.mines;
  terminal.type(mouseReport('press', places[mine], 'right'));
  await expect.poll(() => shown(mine)).toBe(FLAG);
  terminal.type(mouseReport('release', places[mine], 'right'));

  const closedAround = (cell: number) =>
    neighbours[cell].filter((near) => game.safe.includes(near) && shown(near) === COVERED);
  const number = game.safe.find((cell) => /\d/.test(shown(cell)) && closedAround(cell).length > 0);
  if (number === undefined) throw new Error('This deal has no number to chord');
  for (const cell of neighbours[number]) {
    if (cell !== mine && game.mines.includes(cell)) terminal.click(places[cell], 'right');
  }
  terminal.click(places[number], 'middle');
  await expect.poll(() => closedAround(number)).toEqual([]);
});

test('Ctrl+click flags, and so does F on a Russian layout', async () => {
  const { terminal, places } = await openBoard(game);
  const { x, y } = places[0];
  terminal.type(`\x1b[<16;${x + 1};${y + 1}M${mouseReport('release', places[0])}`);
  terminal.type('вА');
  await expect.poll(() => terminal.findAll(FLAG)).toEqual([places[0], places[1]]);
  expect(terminal.findAll(COVERED)).toHaveLength(places.length - 2);
});

test('a double click on Give up only asks', async () => {
  const { terminal, places } = await openBoard(game);
  terminal.click(places[0], 'right');
  await terminal.waitFor(flagsLeft(9));
  const [giveUp] = terminal.findAll('give up');
  const click = mouseReport('press', giveUp) + mouseReport('release', giveUp);
  terminal.type(click + click);
  await terminal.waitFor('Press again');
  // Longer than a second press takes to act.
  await delay(UNSEEN_MS);
  terminal.click(places[1], 'right');
  await terminal.waitFor(flagsLeft(8));
  expect(terminal.text).not.toContain('You gave up');
});

test('a double click on Resume plays nothing beneath it', async () => {
  const { terminal, places } = await openBoard(seededMines('hard', 'opening', 0));
  terminal.type('fp');
  await terminal.waitFor('Resume');
  const [resume] = terminal.findAll('Resume');
  expect(places.filter(({ x, y }) => y === resume.y && x >= resume.x)).not.toEqual([]);
  const click = mouseReport('press', resume) + mouseReport('release', resume);
  terminal.type(click + click);
  terminal.click(places[0], 'right');
  await terminal.waitFor(flagsLeft(205));
  expect(terminal.findAll(COVERED)).toHaveLength(places.length - 2);
});

test.each([
  ['expert', /1 · · · 5 .*25· · · · 30.*\n 1 .*\n16 ■/s],
  ['hard', /1 · · · 5 .*20· · · ·.*\n( 2↑|23↓)/s],
] as const)(
  '%s fits whole in 80×24 with its status, and its replay has rulers that mark a cut',
  async (level, rulers) => {
    const large = seededMines(level, 'opening', 0);
    const { terminal, places } = await openBoard(large);
    terminal.click(places[places.length - 1], 'right');
    await terminal.waitFor(flagsLeft(large.board.mines - 1));
    expect(terminal.text).toContain('Time');
    terminal.click(places[places.length - 1], 'right');
    terminal.click(places[0]);
    await expect.poll(() => terminal.findAll(COVERED).length).toBeLessThan(places.length - 1);
    terminal.click(places[large.mines[0]]);
    await terminal.clickOn('Review');
    await terminal.waitFor(/Moments to learn from *\n *0:00 ─/);
    await terminal.clickOn('watch');
    await terminal.waitFor(rulers);
  },
);

test('a mouse report that is split across two reads is one click', async () => {
  const { terminal, places } = await openBoard(game);
  const report = mouseReport('press', places[0], 'right');
  // The flag shows that the first half has been read.
  terminal.type(`f${report.slice(0, 6)}`);
  await terminal.waitFor(flagsLeft(9));
  terminal.type(report.slice(6));
  await expect.poll(() => terminal.findAll(FLAG)).toEqual([places[0], places[centre]]);
});

test('a custom board is asked for until it can be, and a large one scrolls with the cursor', async () => {
  const terminal = new Terminal(['mines']);
  await terminal.clickOn('Custom');
  terminal.type(`999${KEY.enter}100${KEY.enter}50${KEY.enter}`);
  await terminal.waitFor(/Width +999.*\[ Play \].*255/s);
  terminal.type(`${KEY.down}\x7f\x7f\x7f100`);
  await terminal.clickOn('[ Play ]');
  await terminal.waitFor(flagsLeft(50));
  terminal.type('f');
  await terminal.waitFor(FLAG);
  terminal.type('d'.repeat(60));
  await expect.poll(() => terminal.text).not.toContain(FLAG);
  await terminal.waitFor(/More\s+←↑↓\s/);
  terminal.type('f');
  await terminal.waitFor(FLAG);
});
