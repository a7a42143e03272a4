import type { Game, Ms } from '../../core/game.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { type Card, FACE_DOWN } from './cards.ts';
import { dealThree, lookOver, take, wasFound } from './table.ts';
import type { SetState, SetTypes } from './types.ts';
import { cardsIn, isFind } from './variants/finds.ts';
import { type Group, inPairs } from './variants/groups.ts';
import { asOption, variantOf } from './variants/variants.ts';

type MoveResult = Result<SetTypes['refusal']>;

export const setRules: Game<SetTypes> = {
  id: 'set',
  version: 1,
  // A reader of version 1 would drop the variant, and replay the game as classic.
  versionOf: ({ variant }) => (variant === undefined ? 1 : 2),

  start(options, deal) {
    if (!deal) throw new TypeError('Set is dealt before it starts');
    const { table } = variantOf(options);
    const state: SetState = {
      options,
      deck: deal.cards.slice(table).reverse(),
      table: deal.cards.slice(0, table),
      shuffle: deal.shuffle,
      found: [],
      toFind: [],
      selected: [],
      hintsLeft: options.hints,
      wrongSets: 0,
    };
    lookOver(state);
    return state;
  },

  play(state, move, atMs) {
    if (move.type === 'more') return askForMore(state);
    if (move.type === 'hint') return hint(state, atMs);
    // This comes before any look at the table, or a refusal would tell which cards are there.
    const { isFaceDown } = variantOf(state.options);
    if (move.type === 'turn')
      return isFaceDown ? turn(state, move.places, atMs) : refuse('face-up');
    if (isFaceDown) return refuse('face-down');
    return move.type === 'pick' ? pick(state, move.card, atMs) : claim(state, move.cards, atMs);
  },

  view(state, over) {
    const { options, table, chain, selected } = state;
    const isHidden = (card: Card | null) =>
      variantOf(options).isFaceDown && !over && card !== null && !selected.includes(card);
    return {
      ...asOption(options.variant),
      table: table.map((card) => (isHidden(card) ? FACE_DOWN : card)),
      ...(chain && { chain }),
      selected: over ? [] : [...selected],
      found: [...state.found],
      deckSize: state.deck.length,
      hintsLeft: state.hintsLeft,
      event: state.event,
      ending: over ? { wrongSets: state.wrongSets, missed: state.toFind } : undefined,
    };
  },

  started: () => true,

  outcome: ({ deck, toFind }) => (deck.length === 0 && toFind.length === 0 ? 'won' : undefined),

  deadline({ options, found }) {
    if (options.limitMs === undefined) return undefined;
    return (found.at(-1)?.atMs ?? 0) + options.limitMs;
  },
};

function isPuzzle(state: SetState): boolean {
  return state.options.level === 'puzzle';
}

function turn(state: SetState, places: number[], atMs: Ms): MoveResult {
  const cards = places.flatMap((place) => state.table[place] ?? []);
  if (cards.length < places.length) return refuse('not-on-table');
  return cards.length === 1 ? pick(state, cards[0], atMs) : claim(state, cards, atMs);
}

function pick(state: SetState, card: Card, atMs: Ms): MoveResult {
  if (!cardsIn(state).includes(card)) return refuse('not-on-table');
  state.event = undefined;
  if (state.selected.includes(card)) {
    state.selected = state.selected.filter((other) => other !== card);
  } else {
    select(state, card, atMs);
  }
  return OK;
}

function claim(state: SetState, cards: Group, atMs: Ms): MoveResult {
  const inPlay = cardsIn(state);
  if (cards.length !== variantOf(state.options).group.size) return refuse('wrong-number');
  if (!cards.every((card) => inPlay.includes(card))) return refuse('not-on-table');
  if (new Set(cards).size < cards.length) return refuse('same-card');
  judge(state, cards, atMs);
  return OK;
}

function askForMore(state: SetState): MoveResult {
  if (isPuzzle(state)) return refuse('no-more-in-puzzle');
  if (state.toFind.length > 0) return refuse('set-on-table');
  dealThree(state);
  state.event = { type: 'dealt', byHint: false };
  return OK;
}

function hint(state: SetState, atMs: Ms): MoveResult {
  if (state.hintsLeft === 0) return refuse('no-hints');
  state.hintsLeft--;
  const begun = state.toFind.find((cards) => state.selected.every((card) => cards.includes(card)));
  if (!begun) state.selected = [];

  const group = begun ?? state.toFind.at(0);
  const order = group ? inPairs(variantOf(state.options).group, group) : [];
  const card = order.find((each) => !state.selected.includes(each));
  if (card === undefined) {
    dealThree(state);
    state.event = { type: 'dealt', byHint: true };
  } else {
    state.event = { type: 'hinted', card };
    select(state, card, atMs);
  }
  return OK;
}

function select(state: SetState, card: Card, atMs: Ms): void {
  state.selected.push(card);
  const isWhole = state.selected.length === variantOf(state.options).group.size;
  if (isWhole) judge(state, state.selected, atMs);
}

function judge(state: SetState, cards: Group, atMs: Ms): void {
  const variant = variantOf(state.options);
  state.selected = [];
  if (!isFind(variant, state, cards)) {
    state.wrongSets++;
    state.event = { type: 'wrong', cards };
    if (variant.isFaceDown) state.event.places = cards.map((card) => state.table.indexOf(card));
  } else if (isPuzzle(state) && wasFound(state, cards)) {
    state.event = { type: 'repeat', cards };
  } else {
    state.found.push({ cards, atMs });
    state.event = { type: 'found', cards };
    if (isPuzzle(state)) lookOver(state);
    else take(state, cards);
  }
}
