import { expect, test } from 'vitest';
import { cellCount, centreOf } from '../../../src/games/mines/grid.ts';
import { MINES_LEVELS } from '../../../src/games/mines/levels.ts';
import { freshHome, run } from '../../support/command.ts';
import { seededMines } from '../../support/seeded.ts';
import { Terminal } from '../../support/terminal.ts';
import { COVERED, flagsLeft, openBoard } from './board.ts';

const game = seededMines('medium', 'no-guess', centreOf(MINES_LEVELS.medium));

/** Sentences wrap, so any space may be a new line with a row of the board in it. */
const sentence = (text: string) => new RegExp(text.replaceAll(' ', '\\s.*'), 's');

async function giveUp(terminal: Terminal, home: string) {
  terminal.type('xx');
  await terminal.waitFor('Play again');
  terminal.type('q');
  await terminal.exited();
  return JSON.parse((await run(['history', '--json'], { home })).stdout);
}

test.each([
  { key: 'h', shown: /safe/ },
  { key: 'o', shown: /percent/ },
])('$key marks the game assisted', async ({ key, shown }) => {
  const home = freshHome();
  const terminal = new Terminal(['mines', '--level', 'medium', '--seed', 'seed'], {
    home,
    env: { NO_COLOR: '1' },
  });
  await terminal.waitFor(flagsLeft(game.board.mines));
  terminal.type(' ');
  await expect.poll(() => terminal.findAll(COVERED).length).toBeLessThan(cellCount(game.board) - 8);
  terminal.type(key);
  await terminal.waitFor(shown);
  expect(await giveUp(terminal, home)).toMatchObject({ assisted: true, variant: 'no-guess' });
});

test('a loss tells of the safe cell, and it and its review unfold the proof', async () => {
  const { terminal, places } = await openBoard(game);
  terminal.type(' ');
  terminal.click(places[game.mines[0]]);
  await terminal.waitFor(sentence('There was a safe cell'));
  terminal.type('hh');
  await terminal.waitFor(/2 of \d/);
  expect(terminal.findAll('X')).toEqual([]);
  terminal.type('bb');
  await terminal.waitFor('show why');

  await terminal.clickOn('Review');
  await terminal.clickOn('lost the game');
  await terminal.clickOn('show why');
  await terminal.clickOn('next step');
  await terminal.waitFor(/2 of \d/);
  await terminal.clickOn('[B] back');
  await terminal.waitFor(/1 of \d/);
});

test('a size that is too dense says so at once, and is recorded as an opening', async () => {
  const home = freshHome();
  const terminal = new Terminal('mines --size 30x30 --mines 700 --seed a'.split(' '), { home });
  await terminal.waitFor(flagsLeft(700));
  terminal.type(' ');
  await terminal.waitFor(sentence('may need a guess'));
  expect(await giveUp(terminal, home)).toMatchObject({ assisted: false, variant: 'opening' });
});
