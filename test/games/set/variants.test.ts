import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/core/numbers.ts';
import { draw, seededRandom } from '../../../src/core/random.ts';
import { parseRecord, TooNewError } from '../../../src/games/parse-record.ts';
import { describeCard } from '../../../src/games/set/card-words.ts';
import { FACE_DOWN, featureOf, packOf } from '../../../src/games/set/cards.ts';
import { dealSet } from '../../../src/games/set/dealer.ts';
import { examplesOf } from '../../../src/games/set/examples.ts';
import { findGroups as groupsOfView, newGame } from '../../../src/games/set/index.ts';
import { cardKeys, chainKeys, KEY_LAYOUT_IDS } from '../../../src/games/set/key-layouts.ts';
import { levelsOf, standardOptions } from '../../../src/games/set/levels.ts';
import { completersOf, describeEvent } from '../../../src/games/set/messages.ts';
import { PALETTES } from '../../../src/games/set/palettes.ts';
import { reviewSet } from '../../../src/games/set/review/review.ts';
import { setRules } from '../../../src/games/set/rules.ts';
import { MOST_ON_TABLE } from '../../../src/games/set/schema.ts';
import { cardsIn } from '../../../src/games/set/variants/finds.ts';
import { findGroups, isGroup, isSet } from '../../../src/games/set/variants/groups.ts';
import { SET_VARIANTS, variantOf } from '../../../src/games/set/variants/variants.ts';
import { summarize } from '../../../src/games/summary.ts';
import { commandFor } from '../../../src/ui/shared/keys.ts';
import { SET_KEYS } from '../../../src/ui/shared/set/keys.ts';
import { goodMove, wrongSet } from '../../support/cards.ts';
import { setRecord } from '../../support/records.ts';

function begin(variant, seed = 'seed', level = 'untimed') {
  const options = { ...standardOptions(level, variant), hints: 99 };
  const state = setRules.start(options, dealSet(level, seededRandom(seed), variant));
  const view = () => setRules.view(state, false);
  const play = (move) => setRules.play(state, move, 0);
  return { state, view, play, said: () => describeEvent(view(), PALETTES.clear) };
}

describe.each([
  // variant, cards, groups in the deck, mean on a fresh table, share of tables with none
  ['junior', 27, 117, 3.36, 0.0005],
  ['mega', 243, 9801, 2.324, 0.078],
  ['ultra', 81, 63_180, 18.8, 0],
  ['ultra-9', 81, 63_180, 4.785, 0.0001],
  ['ghost', 81, undefined, 2.59, 0.046],
  ['quad', 256, 690_880, 5.395, 0.0004],
  ['quad-junior', 64, 10_416, 5.41, 0.00005],
])('the figures of %s', (variant, cards, groups, mean, noneRate) => {
  const { deck, group, table } = variantOf({ variant });

  test('hold for its deck, and for fresh tables', () => {
    expect(new Set(deck).size).toBe(cards);
    if (groups) expect(findGroups(group, deck).length).toBe(groups);
    const random = seededRandom(variant);
    const counts = range(2000).map(() => findGroups(group, draw([...deck], table, random)).length);
    const error = Math.sqrt(sum(counts.map((count) => (count - mean) ** 2))) / counts.length;
    expect(Math.abs(sum(counts) / counts.length - mean)).toBeLessThan(4 * error + 0.005);
    const expected = noneRate * counts.length;
    const none = counts.filter((count) => count === 0).length;
    expect(Math.abs(none - expected)).toBeLessThanOrEqual(4 * Math.sqrt(expected));
  });
});

/** The rules as they are told to a player, with no arithmetic. */
const AS_TOLD = {
  set: (cards) => spreads(cards).every((spread) => ['3', '111'].includes(spread)),
  quad: (cards) => spreads(cards).every((spread) => ['4', '22', '1111'].includes(spread)),
  ultra: ([a, b, c, d]) =>
    [
      [a, b, c, d],
      [a, c, b, d],
      [a, d, b, c],
    ].some(([p, q, r, s]) => third(p, q) === third(r, s)),
  ghost: ([a, b, c, d, e, f]) => AS_TOLD.set([third(a, b), third(c, d), third(e, f)]),
};

function spreads(cards) {
  return packOf(cards[0]).features.map((feature) => {
    const values = cards.map((card) => featureOf(card, feature));
    return [...new Set(values)]
      .map((value) => values.filter((each) => each === value).length)
      .join('');
  });
}

const third = (one, other) => range(81).find((card) => AS_TOLD.set([one, other, card]));

describe.each(SET_VARIANTS)('%s', (id) => {
  const variant = variantOf({ variant: id });
  const { deck, group } = variant;

  test('takes just the groups that its rule tells of, and its examples show one and a miss', () => {
    const random = seededRandom(id);
    const found = findGroups(group, draw([...deck], variant.table + 3, random));
    const others = range(150).map(() => draw([...deck], group.size, random));
    expect(found.length).toBeGreaterThan(0);
    for (const cards of [...found, ...others]) {
      const isTold = AS_TOLD[group.name](cards);
      expect([isGroup(group, cards), group.flaws(cards).length === 0]).toEqual([isTold, isTold]);
    }
    const [good, bad] = examplesOf(variant, PALETTES.clear);
    expect([good, bad].map(({ cards }) => AS_TOLD[group.name](cards))).toEqual([true, false]);
  });

  test('always comes to an end, with every card accounted for', () => {
    for (const seed of range(12)) {
      const { state, play } = begin(id, `${seed}`);
      while (!setRules.outcome(state)) expect(play(goodMove(state, seed)).ok).toBe(true);
      const seen = new Set([...cardsIn(state), ...state.found.flatMap(({ cards }) => cards)]);
      expect(seen.size).toBe(deck.length);
    }
  });

  test('hints alone take a group, and the last but one names the card that is missing', () => {
    const { state, play, said } = begin(id);
    while (state.selected.length < group.size - 1) play({ type: 'hint' });
    const sentence = said();
    play({ type: 'hint' });
    expect([state.found.length, state.wrongSets]).toEqual([1, 0]);
    const last = describeCard(state.found[0].cards.at(-1), PALETTES.clear);
    expect(sentence).toContain(`the last must be ${last}.`);
  });

  test('is stored apart, reviewed, and too new for a reader of version 1', () => {
    for (const level of levelsOf(id)) {
      const record = JSON.parse(JSON.stringify(setRecord({ variant: id, level })));
      const isClassic = id === 'classic';
      expect(record.version).toBe(isClassic ? 1 : 2);
      expect('variant' in record.options).toBe(!isClassic);
      const { summary } = summarize(parseRecord(record));
      expect(summary).toMatchObject({ level: isClassic ? level : `${id}_${level}`, variant: '' });
      expect(reviewSet(record, PALETTES.clear).notes).toHaveLength(summary.measures.sets);
    }
  });

  test('names each card in its own words', () => {
    const names = deck.map((card) => describeCard(card, PALETTES.clear).split(' '));
    const beginnings = names.map((words) => words.map((word) => word.slice(0, 4)).join());
    expect(new Set(beginnings).size).toBe(deck.length);
  });
});

test('a variant that is unknown is too new, and one that claims version 1 is refused', () => {
  const record = setRecord({ variant: 'shuffle' });
  const later = { ...record, options: { ...record.options, variant: 'hyper' } };
  expect(() => parseRecord(later)).toThrow(TooNewError);
  expect(() => parseRecord({ ...record, version: 1 })).toThrow('version: expected 2');
  expect(() => parseRecord({ ...record, deal: { cards: record.deal.cards } })).toThrow(/deal/);
});

test.each([
  ['chain', 1],
  ['ultra-chain', 2],
  ['quad-chain', 2],
])('in %s every later find uses exactly %i of the last', (variant, reused) => {
  const { log } = setRecord({ variant });
  const finds = log.filter(({ type }) => type === 'claim').map(({ cards }) => cards);
  const shared = finds
    .slice(1)
    .map((cards, index) => cards.filter((card) => finds[index].includes(card)));
  expect(new Set(shared.map(({ length }) => length))).toEqual(new Set([reused]));

  const { state, play, view, said } = begin(variant);
  play(goodMove(state));
  expect(view().table.filter((card) => view().chain.includes(card))).toEqual([]);
  play({ type: 'claim', cards: view().chain });
  expect([state.found.length, said()]).toEqual([1, expect.stringMatching(/must use exactly/)]);
});

test('shuffle moves the cards after each find, whatever the rest of the deck is', () => {
  const [one, other] = [begin('shuffle'), begin('shuffle')];
  const before = [...one.state.table];
  other.state.deck.unshift(...other.state.deck.splice(0, 60).reverse());
  for (const { state, play } of [one, other]) play(goodMove(state));
  expect(before.filter((card, place) => one.state.table[place] === card).length).toBeLessThan(5);
  expect(other.state.table).toEqual(one.state.table);
});

test('memory shows a card only while it is picked, and a miss costs nothing', () => {
  const { state, view, play } = begin('memory');
  const [first, second] = state.table;
  const miss = state.table.findIndex((card, place) => place > 1 && !isSet([first, second, card]));
  expect(view().table).toEqual(Array(21).fill(FACE_DOWN));
  play({ type: 'turn', places: [0] });
  play({ type: 'turn', places: [1] });
  expect(cardsIn(view())).toEqual([first, second]);
  play({ type: 'turn', places: [miss] });
  expect([cardsIn(view()), view().event.places]).toEqual([[], [0, 1, miss]]);
  expect(state.options.penaltyMs).toBe(0);
  const refusals = range(81).map((card) => play({ type: 'pick', card }).code);
  expect(new Set(refusals)).toEqual(new Set(['face-down']));
});

test.each([
  ['ultra', 1, /^Not an ultra: its pairs are completed by two different cards \(one [\w ]+, one /],
  ['ghost', 3, /^Not a ghost: its pairs are completed by cards that are no set \(two /],
  ['quad', 0, /^Not a quad: (two|three) [\w ]+, one /],
])('%s says why a pick is wrong, and shows %i completing cards', (variant, count, reason) => {
  const { state, view, play, said } = begin(variant);
  play({ type: 'claim', cards: wrongSet(view()) });
  expect(said()).toMatch(reason);
  while (state.found.length === 0) play(goodMove(state));
  const completers = completersOf(variantOf({ variant }), state.found[0].cards);
  expect(completers).toHaveLength(count);
  for (const card of completers) expect(said()).toContain(describeCard(card, PALETTES.clear));
});

test.each(KEY_LAYOUT_IDS)('on %s every card that can be dealt has a key of its own', (layout) => {
  const keys = [...cardKeys(layout).slice(0, MOST_ON_TABLE), ...chainKeys(layout)];
  expect(new Set(keys).size).toBe(MOST_ON_TABLE + 4);
  expect(keys.filter((key) => commandFor(SET_KEYS, key))).toEqual([]);
});

test('the library deals and plays a variant, and refuses what there is not', () => {
  const match = newGame({ level: 'untimed', variant: 'quad-chain', seed: 'picnic' });
  while (!match.outcome) {
    const [cards] = groupsOfView(match.frame().view);
    match.act(cards ? { type: 'claim', cards } : { type: 'more' });
  }
  expect(match.record()).toMatchObject({ version: 2, origin: 'seeded' });
  expect(() => newGame({ level: 'puzzle', variant: 'ghost' })).toThrow(/levels of ghost Set/);
  expect(() => newGame({ level: 'easy', variant: 'ultr' })).toThrow(/variants are classic/);
});
