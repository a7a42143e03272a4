import { expect, test } from 'vitest';
import type { Card, Triple } from '../../../src/games/set/cards.ts';
import { isSet } from '../../../src/games/set/variants/groups.ts';
import { converse, run } from '../../support/command.ts';
import { seededSet } from '../../support/seeded.ts';

const { args, turns } = seededSet('untimed');
const CARD_LINE = /^ ?\d+\. (one|two|three) \w+ (solid|striped|open) (oval|diamond|wave)s?$/gm;

function lineFor({ table, cards }: { table: (Card | null)[]; cards?: Card[] }) {
  const listed = table.filter((card) => card !== null);
  return cards?.map((card) => listed.indexOf(card) + 1).join(' ') ?? '+';
}

test('the table is listed a card a line, and then the counters', async () => {
  const { stdout } = await run(args);
  expect(stdout.match(CARD_LINE)).toHaveLength(12);
  expect(stdout).toContain('\nDeck: 69  Sets: 0  Hints: 5\n');
});

test.each(['easy', 'puzzle'] as const)('%s is won, and counts a wrong set', async (level) => {
  const game = seededSet(level);
  const wrong = isSet(game.turns[0].table.slice(0, 3) as Triple) ? '1 2 4' : '1 2 3';
  const input = [wrong, ...game.turns.map(lineFor), 'n\n'].join('\n');
  const { code, stdout } = await run(game.args, { input });
  expect(code).toBe(0);
  expect(stdout).toMatch(/Not a set: two.*You win/s);
  for (const figure of ['Wrong sets: 1', 'Time:', 'Adjusted time:', 'Best time:']) {
    expect(stdout).toContain(figure);
  }
});

test('a mistyped line is explained and changes nothing', async () => {
  const game = await converse(args);
  for (const [line, cause] of [
    ['', 'three card numbers'],
    ['1 2 three', 'not a card number'],
    ['1 2', 'you typed 2'],
    ['1 2 13', 'no card'],
    ['1 1 2', 'three different cards'],
  ]) {
    const turn = await game.answer(line);
    expect(turn).toContain(cause);
    expect(turn.match(CARD_LINE)).toEqual(game.opening.match(CARD_LINE));
  }
});

test('+ deals nothing while there is a set, and a hint is counted', async () => {
  expect(turns[0].cards).toBeDefined();
  const game = await converse(args);
  expect(await game.answer('+')).toMatch(/Deck: 69.*There is a set on the table/s);
  expect(await game.answer('h')).toMatch(/Hints: 4.*part of a set/s);
  expect(await game.answer('h')).toMatch(/must be.*Count .* so .*Colour .*Shading .*Shape /s);
});

test('a pause hides the cards until play resumes', async () => {
  const game = await converse(args);
  const paused = await game.answer('p');
  expect(paused).toContain('Paused');
  expect(paused.match(CARD_LINE)).toBeNull();
  expect((await game.answer('')).match(CARD_LINE)).toEqual(game.opening.match(CARD_LINE));
});

test('giving up shows the sets that were there', async () => {
  const game = await converse(args);
  expect(await game.answer('give up')).toContain(`Still on the table: ${lineFor(turns[0])}`);
});
