import { expect, test, vi } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { cardKeys } from '../../../src/games/set/key-layouts.ts';
import { deckStartingWith, TWENTY_WITH_NO_SET } from '../../support/cards.ts';
import { freshHome, run } from '../../support/command.ts';
import { seededSet } from '../../support/seeded.ts';
import { KEY, mouseReport, Terminal } from '../../support/terminal.ts';
import { saveSetGame } from './saved-game.ts';

const KEYS = cardKeys('qwerty');

/** Where a key stands on its own, as it does on a card. */
function labelsOf(terminal: Terminal, key: string) {
  const isWordChar = (x: number, y: number) => /[\w+:]/.test(terminal.charAt({ x, y }));
  return terminal
    .findAll(key.toUpperCase())
    .filter(({ x, y }) => !isWordChar(x - 1, y) && !isWordChar(x + 1, y));
}

test("Set's menu offers every level, and its statistics", async () => {
  const terminal = new Terminal(['set']);
  await terminal.waitFor(/Untimed.*Easy.*Medium.*Hard.*Puzzle.*Statistics/s);
  await terminal.clickOn('Puzzle');
  await terminal.waitFor(/Sets\s+0 of 6/);
});

test.each(['untimed', 'puzzle'] as const)('%s is won with the keys', async (level) => {
  const { args, turns } = seededSet(level);
  const terminal = new Terminal(args);
  await terminal.waitFor(/Hints\s+5/);
  for (const { table, cards } of turns) {
    terminal.type(cards?.map((card) => KEYS[table.indexOf(card)]).join('') ?? '+');
  }
  await terminal.waitFor(/You win.*Wrong sets\s+0/s);
  await terminal.clickOn('Restart');
  await terminal.waitFor(/Sets\s+0.*Hints\s+5/);
});

test('cards and buttons take the mouse, and a double click picks no card that it has dealt', async () => {
  const { args, turns } = seededSet('untimed');
  const [first, second] = turns.map(({ table, cards = [] }) =>
    cards.map((card) => KEYS[table.indexOf(card)]),
  );
  const terminal = new Terminal(args);
  await terminal.waitFor(/Deck\s+69.*pause/s);
  const clicks = [...first, first[2]].map((key) => {
    const [label] = labelsOf(terminal, key);
    return mouseReport('press', label) + mouseReport('release', label);
  });
  terminal.type(clicks.join('') + second.join(''));
  await terminal.waitFor(/Deck\s+63\s+Sets\s+2/);
  await terminal.clickOn('pause');
  await terminal.waitFor('Paused');
});

test('a timed game is lost when the time runs out', async () => {
  const home = freshHome();
  await run(['settings', 'set.hardLimit', '1'], { home });
  const terminal = new Terminal(seededSet('hard').args, { home });
  await terminal.waitFor(/You lose.*Time ran out/s);
  expect(terminal.text).toMatch(/Time\s+1\.000 s/);
});

test('21 cards fit 80×24, each with its key', async () => {
  const home = freshHome();
  await saveSetGame(home, deckStartingWith(TWENTY_WITH_NO_SET));
  const terminal = new Terminal([], { home });
  await terminal.clickOn('Continue');
  await terminal.waitFor('Paused');
  terminal.type(KEY.enter);
  await terminal.waitFor(/Deck\s+69/);
  terminal.type('+++');
  await terminal.waitFor(/Deck\s+60.*pause/s);

  // A frame arrives in pieces, so the counters can be new while the cards are not.
  const labels = await vi.waitFor(() => {
    const counterRow = terminal.findAll('Deck')[0].y;
    const found = KEYS.slice(0, 21).map(
      (key) =>
        labelsOf(terminal, key).find(({ y }) => y > counterRow) ??
        expect.fail(`No card shows ${key}`),
    );
    for (const place of range(21)) {
      expect(found[place], KEYS[place]).toEqual({
        x: found[place - (place % 3)].x,
        y: found[place % 3].y,
      });
    }
    return found;
  }, 20_000);
  const cardWidth = labels[3].x - labels[0].x;
  expect(cardWidth * 7).toBeLessThanOrEqual(80);
});

test('a key that follows a second press at once acts on what that press brought', async () => {
  const terminal = new Terminal(seededSet('untimed').args);
  await terminal.waitFor(/Hints\s+5/);
  terminal.type('hh');
  await terminal.waitFor(/Hints\s+3/);
  terminal.type('nnh');
  await terminal.waitFor(/Hints\s+4/);
});

test('one X, or an X that is held, only asks, and a second press gives up', async () => {
  const terminal = new Terminal(seededSet('untimed').args);
  await terminal.waitFor(/Hints\s+5/);
  terminal.type(`h${'x'.repeat(9)}`);
  await terminal.waitFor('Press again to give up');
  await terminal.waitFor(/Time\s+0:0[2-9]/);
  terminal.type('h');
  await terminal.waitFor(/Hints\s+3/);
  terminal.type('xx');
  await terminal.waitFor('You gave up');
});
