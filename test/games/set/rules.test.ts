import { describe, expect, test } from 'vitest';
import { Match } from '../../../src/core/match.ts';
import { range } from '../../../src/core/numbers.ts';
import { OK, refuse } from '../../../src/core/result.ts';
import type { Card } from '../../../src/games/set/cards.ts';
import { setDefinition } from '../../../src/games/set/definition.ts';
import { type SetLevel, type SetOptions, standardOptions } from '../../../src/games/set/levels.ts';
import { describeFlaws } from '../../../src/games/set/messages.ts';
import { PALETTES } from '../../../src/games/set/palettes.ts';
import { setRules } from '../../../src/games/set/rules.ts';
import { findSets } from '../../../src/games/set/variants/groups.ts';
import { variantOf } from '../../../src/games/set/variants/variants.ts';
import {
  cardsOf,
  deckStartingWith,
  TWELVE_WITH_NO_SET,
  TWELVE_WITH_SIX_SETS,
  TWENTY_WITH_NO_SET,
  wrongSet,
} from '../../support/cards.ts';
import { FakeClock } from '../../support/clock.ts';
import { HEADER, setRecord, viewOf } from '../../support/records.ts';

const SETS = findSets(TWELVE_WITH_SIX_SETS);

function gameOf(top: Card[], level: SetLevel = 'untimed', rules: Partial<SetOptions> = {}) {
  const clock = new FakeClock();
  const deal = level === 'puzzle' ? { cards: top } : deckStartingWith(top);
  const options = { ...standardOptions(level), ...rules };
  const match = new Match(setRules, { ...HEADER, options, deal }, clock.now);
  return {
    clock,
    match,
    deck: deal.cards,
    view: () => viewOf(match),
    pick: (...cards: Card[]) => cards.map((card) => match.act({ type: 'pick', card })),
    hint: (times = 1) => range(times).map(() => match.act({ type: 'hint' })),
    more: () => match.act({ type: 'more' }),
    wrongSetsAtEnd() {
      match.act({ type: 'resign' });
      return viewOf(match).ending?.wrongSets;
    },
  };
}

describe('picking', () => {
  test('starts with twelve cards and a running clock', () => {
    const { match } = gameOf(TWELVE_WITH_SIX_SETS);
    const view = { table: TWELVE_WITH_SIX_SETS, deckSize: 69, hintsLeft: 5 };
    expect(match.frame()).toMatchObject({ running: true, deadlineMs: undefined, view });
  });

  test('selects and unselects, and only cards on the table', () => {
    const game = gameOf(TWELVE_WITH_SIX_SETS);
    const [first, second] = SETS[0];
    expect(game.pick(first, second, first, game.deck[12])).toEqual([
      OK,
      OK,
      OK,
      refuse('not-on-table'),
    ]);
    expect(game.view().selected).toEqual([second]);
    expect(game.match.act({ type: 'claim', cards: [first, first, first] })).toEqual(
      refuse('same-card'),
    );
  });

  test('a set is replaced in the same places', () => {
    const game = gameOf(TWELVE_WITH_SIX_SETS);
    game.pick(...SETS[0]);
    const next = game.deck.slice(12);
    const table = TWELVE_WITH_SIX_SETS.map((card) =>
      SETS[0].includes(card) ? next.shift() : card,
    );
    expect(game.view()).toMatchObject({
      table,
      selected: [],
      deckSize: 66,
      found: [{ cards: SETS[0] }],
    });
  });

  test.each([15, 18, 21])('a set from %i cards deals none, and only extra cards move', (size) => {
    const tables = [0, 1, 2].map((turn) =>
      [...TWENTY_WITH_NO_SET.slice(turn * 3), ...TWENTY_WITH_NO_SET.slice(0, turn * 3)].slice(
        0,
        size - 3,
      ),
    );
    for (const top of tables) {
      const game = gameOf(top);
      while (game.view().table.length < size) expect(game.more()).toEqual(OK);
      const before = game.view();
      const [set] = findSets(before.table);
      game.pick(...set);
      const { table, deckSize } = game.view();
      const isKept = (card: Card | null) => card !== null && !set.includes(card);
      expect(deckSize).toBe(before.deckSize);
      expect(table.toSorted()).toEqual(before.table.filter(isKept).sort());
      for (const place of range(size - 3).filter((each) => isKept(before.table[each]))) {
        expect(table[place]).toBe(before.table[place]);
      }
    }
  });

  test('a wrong set is unselected, and counted out of sight until the end', () => {
    const game = gameOf(TWELVE_WITH_SIX_SETS);
    const before = game.view();
    game.pick(...wrongSet(before));
    expect(game.view()).toEqual({ ...before, event: { type: 'wrong', cards: wrongSet(before) } });
    expect(game.view().ending).toBeUndefined();
    expect(game.wrongSetsAtEnd()).toBe(1);
  });

  test.each([
    ['0010 1010 2000', 'two striped, one solid'],
    ['0000 0111 2222', 'two have one shape, one has three'],
    ['0000 1000 2101', 'two blue, one orange; two ovals, one diamond'],
  ])('%s is no set: %s', (cards, flaw) => {
    expect(describeFlaws(variantOf({}), cardsOf(cards), PALETTES.clear)).toBe(flaw);
  });
});

describe('more cards', () => {
  test('come at the end, on +3, when there is no set', () => {
    const game = gameOf(TWELVE_WITH_NO_SET);
    expect(game.view().table).toHaveLength(12);
    game.more();
    expect(game.view()).toMatchObject({
      table: game.deck.slice(0, 15),
      deckSize: 66,
      hintsLeft: 5,
    });
  });

  test('are refused at no cost when there is a set', () => {
    const game = gameOf(TWELVE_WITH_SIX_SETS);
    const before = game.view();
    expect(game.more()).toEqual(refuse('set-on-table'));
    expect(game.view()).toEqual(before);
    expect(game.wrongSetsAtEnd()).toBe(0);
  });

  test('come unasked with automatic dealing, up to 21 and all through a game', () => {
    expect(gameOf(TWENTY_WITH_NO_SET, 'untimed', { autoDeal: true }).view().table).toHaveLength(21);
    const asksForMore = (autoDeal: boolean) =>
      range(10).some((seed) =>
        setRecord({ seed: `${seed}`, houseRules: { autoDeal } }).log.some(
          ({ type }) => type === 'more',
        ),
      );
    expect([asksForMore(false), asksForMore(true)]).toEqual([true, false]);
  });
});

describe('hints', () => {
  test('select a card each, take a set in three, and run out after five', () => {
    const game = gameOf(TWELVE_WITH_SIX_SETS);
    game.hint(2);
    expect(game.view().selected).toHaveLength(2);
    game.hint();
    expect(game.view()).toMatchObject({ selected: [], found: [{}], hintsLeft: 2 });
    expect(game.hint(3)).toEqual([OK, OK, refuse('no-hints')]);
    expect(setDefinition.measure(game.match.record(), game.view())).toMatchObject({
      assisted: false,
      variant: '',
    });
  });

  test('finish any pair that is part of a set, and clear any other', () => {
    for (const first of TWELVE_WITH_SIX_SETS) {
      for (const second of TWELVE_WITH_SIX_SETS.filter((card) => card !== first)) {
        const game = gameOf(TWELVE_WITH_SIX_SETS);
        game.pick(first, second);
        game.hint();
        const { found, selected } = game.view();
        const begun = SETS.some((set) => set.includes(first) && set.includes(second));
        expect(found.map(({ cards }) => cards.slice(0, 2))).toEqual(begun ? [[first, second]] : []);
        expect(selected).toHaveLength(begun ? 0 : 1);
        expect(game.wrongSetsAtEnd()).toBe(0);
      }
    }
  });

  test('deal three cards when there is no set, and are spent', () => {
    const game = gameOf(TWELVE_WITH_NO_SET);
    game.hint();
    expect(game.view()).toMatchObject({ table: game.deck.slice(0, 15), hintsLeft: 4 });
  });
});

test.each([
  ['easy', 60_000],
  ['medium', 30_000],
  ['hard', 15_000],
] as const)('%s allows %i ms, which only a found set resets', (level, limitMs) => {
  const game = gameOf(TWELVE_WITH_NO_SET, level);
  game.clock.advance(1000);
  game.pick(...wrongSet(game.view()));
  game.more();
  game.hint();
  expect(game.match.frame().deadlineMs).toBe(limitMs);
  game.hint(2);
  game.clock.advance(limitMs - 1);
  expect(game.match.outcome).toBeUndefined();
  game.clock.advance(1);
  expect(game.match.frame()).toMatchObject({ outcome: 'lost', elapsedMs: 1000 + limitMs });
});

test('a time-out shows the sets that were there', () => {
  const game = gameOf(TWELVE_WITH_SIX_SETS, 'hard');
  game.clock.advance(15_000);
  expect(game.view().ending?.missed).toEqual(SETS);
});

test('a win leaves no deck and no set, and adds 3 s for each wrong set', () => {
  const record = setRecord({ wrongSets: 3 });
  const view = viewOf(Match.replay(setRules, record));
  expect([view.deckSize, findSets(view.table)]).toEqual([0, []]);
  expect(view.found.length * 3 + view.table.filter((card) => card !== null).length).toBe(81);
  expect(setDefinition.measure(record, view)).toMatchObject({
    penaltyMs: 9000,
    measures: { wrong: 3 },
  });
});

describe('the puzzle', () => {
  test('keeps its cards, forgives a repeat, charges a wrong set, and is won by the sixth', () => {
    const game = gameOf(TWELVE_WITH_SIX_SETS, 'puzzle');
    game.pick(...SETS[0], ...SETS[0].toReversed());
    expect(game.view()).toMatchObject({
      table: TWELVE_WITH_SIX_SETS,
      found: [{}],
      event: { type: 'repeat' },
    });
    expect(game.more()).toEqual(refuse('no-more-in-puzzle'));
    game.pick(...wrongSet(game.view()), ...SETS.slice(1, 5).flat());
    expect(game.match.outcome).toBeUndefined();
    game.pick(...SETS[5]);
    expect(game.match.outcome).toBe('won');
    expect(setDefinition.measure(game.match.record(), game.view()).penaltyMs).toBe(3000);
  });

  test('has hints that lead only to sets not yet found', () => {
    const game = gameOf(TWELVE_WITH_SIX_SETS, 'puzzle', { hints: 15 });
    game.pick(...SETS[0], ...SETS[0].slice(0, 2));
    game.hint(15);
    expect(game.match.outcome).toBe('won');
  });
});
