import type { Game, Ms } from '../../core/game.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { type Card, findSets, isSet, sameCards, type Triple } from './cards.ts';
import { TABLE_SIZE } from './levels.ts';
import type { SetRefusal, SetState, SetTypes } from './types.ts';

export const setRules: Game<SetTypes> = {
  id: 'set',
  version: 1,

  start(options, deal) {
    if (!deal) throw new TypeError('Set is dealt before it starts');
    const state: SetState = {
      options,
      deck: deal.cards.slice(TABLE_SIZE).reverse(),
      table: deal.cards.slice(0, TABLE_SIZE),
      found: [],
      selected: [],
      hintsLeft: options.hints,
      wrongSets: 0,
    };
    dealAutomatically(state);
    return state;
  },

  play(state, move, atMs) {
    switch (move.type) {
      case 'pick':
        return pick(state, move.card, atMs);
      case 'claim':
        return claim(state, move.cards, atMs);
      case 'more':
        return askForMore(state);
      case 'hint':
        return hint(state, atMs);
    }
  },

  view(state, over) {
    return {
      table: [...state.table],
      selected: over ? [] : [...state.selected],
      found: [...state.found],
      deckSize: state.deck.length,
      hintsLeft: state.hintsLeft,
      event: state.event,
      ending: over ? { wrongSets: state.wrongSets, missed: setsToFind(state) } : undefined,
    };
  },

  started: () => true,

  outcome(state) {
    return state.deck.length === 0 && setsToFind(state).length === 0 ? 'won' : undefined;
  },

  deadline({ options, found }) {
    if (options.limitMs === undefined) return undefined;
    return (found.at(-1)?.atMs ?? 0) + options.limitMs;
  },
};

function isPuzzle(state: SetState): boolean {
  return state.options.level === 'puzzle';
}

function wasFound(state: SetState, cards: Triple): boolean {
  return state.found.some((find) => sameCards(find.cards, cards));
}

export function setsToFind(state: SetState): Triple[] {
  return findSets(state.table).filter((cards) => !wasFound(state, cards));
}

function pick(state: SetState, card: Card, atMs: Ms): Result<SetRefusal> {
  if (!state.table.includes(card)) return refuse('not-on-table');
  state.event = undefined;
  if (state.selected.includes(card)) {
    state.selected = state.selected.filter((other) => other !== card);
  } else {
    select(state, card, atMs);
  }
  return OK;
}

function claim(state: SetState, cards: Triple, atMs: Ms): Result<SetRefusal> {
  if (!cards.every((card) => state.table.includes(card))) return refuse('not-on-table');
  if (new Set(cards).size < 3) return refuse('same-card');
  judge(state, cards, atMs);
  return OK;
}

function askForMore(state: SetState): Result<SetRefusal> {
  if (isPuzzle(state)) return refuse('no-more-in-puzzle');
  if (setsToFind(state).length > 0) return refuse('set-on-table');
  dealThree(state);
  state.event = { type: 'dealt', byHint: false };
  return OK;
}

function hint(state: SetState, atMs: Ms): Result<SetRefusal> {
  if (state.hintsLeft === 0) return refuse('no-hints');
  state.hintsLeft--;
  const sets = setsToFind(state);
  const begun = sets.find((cards) => state.selected.every((card) => cards.includes(card)));
  if (!begun) state.selected = [];

  const card = (begun ?? sets.at(0))?.find((each) => !state.selected.includes(each));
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
  const [first, second] = state.selected;
  if (state.selected.length < 2) state.selected.push(card);
  else judge(state, [first, second, card], atMs);
}

function judge(state: SetState, cards: Triple, atMs: Ms): void {
  state.selected = [];
  if (!isSet(cards)) {
    state.wrongSets++;
    state.event = { type: 'wrong', cards };
  } else if (wasFound(state, cards)) {
    state.event = { type: 'repeat', cards };
  } else {
    state.found.push({ cards, atMs });
    state.event = { type: 'found', cards };
    if (!isPuzzle(state)) take(state, cards);
  }
}

/** Fills a set's places from the extra cards if there are any, and otherwise from the deck. */
function take(state: SetState, cards: Triple): void {
  const { table, deck } = state;
  const isTaken = (card: Card | null) => card !== null && cards.includes(card);
  const extras = table.length > TABLE_SIZE ? table.splice(-3) : undefined;
  const supply = extras?.filter((card) => !isTaken(card)) ?? deck;
  table.forEach((card, place) => {
    if (isTaken(card)) table[place] = supply.pop() ?? null;
  });
  dealAutomatically(state);
}

function dealThree({ table, deck }: SetState): void {
  table.push(...deck.splice(-3).reverse());
}

function dealAutomatically(state: SetState): void {
  if (!state.options.autoDeal) return;
  while (state.deck.length > 0 && setsToFind(state).length === 0) dealThree(state);
}
