import { expect, test } from 'vitest';
import { wrappedFor } from '../../../src/ui/shared/word-wrap.ts';

test.each([
  ['a sentence', 'The first cell is always safe.', 'The first cell is\nalways safe.'],
  ['an indent', '   That was a forced guess.', '   That was a forced\n   guess.'],
  ['a numbered line', ' 1. A guess that was forced', ' 1. A guess that was\n    forced'],
  ['figures', 'Time: 3 s  Clicks: 120', 'Time: 3 s\nClicks: 120'],
  ['a question', 'Discard this game? (y/n) > ', 'Discard this game?\n(y/n) > '],
  ['wide letters', 'You are 山田山田山田山田', 'You are\n山田山田山田山田'],
  ['an address', 'See https://games.example.org/a', 'See\nhttps://games.example.org/a'],
])('%s is broken between words', (_, text, wrapped) => {
  expect(wrappedFor({ columns: 20 }, text)).toBe(wrapped);
  expect(wrappedFor({}, text)).toBe(text);
});

test('a row of a board is never broken', () => {
  const row = '[  1] [  F]    X    ok [  5] [  6]';
  expect(wrappedFor({ columns: 20 }, row)).toBe(row);
});
