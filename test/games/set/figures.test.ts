import { expect, test } from 'vitest';
import { range, sum } from '../../../src/core/numbers.ts';
import { draw, seededRandom } from '../../../src/core/random.ts';
import { differingIn } from '../../../src/games/set/cards.ts';
import { dealSet } from '../../../src/games/set/dealer.ts';
import { standardOptions } from '../../../src/games/set/levels.ts';
import { setRules } from '../../../src/games/set/rules.ts';
import { findSets, isSet, SET } from '../../../src/games/set/variants/groups.ts';
import {
  TWELVE_WITH_NO_SET,
  TWELVE_WITH_SIX_SETS,
  TWENTY_WITH_NO_SET,
} from '../../support/cards.ts';

/** A sound simulation lands outside four standard errors for about one seed in 16,000. */
function expectMean(samples: number[], published: number, variance: number) {
  const standardError = Math.sqrt(variance / samples.length);
  expect(Math.abs(sum(samples) / samples.length - published)).toBeLessThan(4 * standardError);
}

function expectRate(events: boolean[], published: number) {
  expectMean(events.map(Number), published, published * (1 - published));
}

test('the deck holds 1,080 sets: 108, 324, 432 and 216 by the features that differ', () => {
  const sets = findSets(range(81));
  const differing = (count: number) =>
    sets.filter((set) => differingIn(set).length === count).length;
  expect(sets).toHaveLength(1080);
  expect([1, 2, 3, 4].map(differing)).toEqual([108, 324, 432, 216]);
  expect(sets.filter((set) => !isSet(set) || SET.flaws(set).length > 0)).toEqual([]);
});

test('the known tables hold what they should, and any 21st card makes a set', () => {
  const tables = [TWENTY_WITH_NO_SET, TWELVE_WITH_NO_SET, TWELVE_WITH_SIX_SETS];
  expect(tables.map((table) => findSets(table).length)).toEqual([0, 0, 6]);
  for (const card of range(81).filter((each) => !TWENTY_WITH_NO_SET.includes(each))) {
    expect(findSets([...TWENTY_WITH_NO_SET, card])).not.toEqual([]);
  }
});

test('twelve fresh cards hold no set 3.230% of the time, and 220/79 sets on average', () => {
  const random = seededRandom('fresh tables');
  const counts = range(15_000).map(() => findSets(draw(range(81), 12, random)).length);
  const variance = sum(counts.map((count) => (count - 220 / 79) ** 2)) / counts.length;
  expectRate(
    counts.map((count) => count === 0),
    0.0323,
  );
  expectMean(counts, 220 / 79, variance);
});

test('31.42% of games never need 15 cards, 1.22% clear the table, and none leaves three', () => {
  const random = seededRandom('whole games');
  const games = range(1500).map(() => {
    const state = setRules.start(standardOptions('untimed'), dealSet('untimed', random));
    let neededMore = false;
    while (!setRules.outcome(state)) {
      const sets = findSets(state.table);
      neededMore ||= sets.length === 0;
      if (sets.length === 0) setRules.play(state, { type: 'more' }, 0);
      else setRules.play(state, { type: 'claim', cards: sets[random.below(sets.length)] }, 0);
    }
    return { neededMore, left: state.table.filter((card) => card !== null).length };
  });
  expectRate(
    games.map(({ neededMore }) => !neededMore),
    0.3142,
  );
  expectRate(
    games.map(({ left }) => left === 0),
    0.0122,
  );
  expect(games.filter(({ left }) => left === 3)).toEqual([]);
});

test('a puzzle is twelve different cards with exactly six sets', () => {
  for (const seed of range(50)) {
    const { cards } = dealSet('puzzle', seededRandom(`${seed}`));
    expect([cards.length, new Set(cards).size, findSets(cards).length]).toEqual([12, 12, 6]);
  }
});
