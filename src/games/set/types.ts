import type { Ms } from '../../core/game.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Card } from './cards.ts';
import type { SetOptions } from './levels.ts';
import type { Group } from './variants/groups.ts';
import type { SetVariant } from './variants/variants.ts';

export interface SetDeal {
  /** The whole deck in the order that it is dealt, or a puzzle's table. */
  readonly cards: Card[];
  /** What the table is shuffled by. It is drawn apart, so that a shuffle tells nothing of the deck. */
  readonly shuffle?: number[];
}

/** `claim` is a typed group: it replaces the selection. `more` is the +3 button. */
export type CardMove<Cards = Group> =
  | { type: 'pick'; card: Card }
  | { type: 'claim'; cards: Cards }
  | { type: 'more' }
  | { type: 'hint' };

/** Face-down cards are named by their places: one to pick it, or a whole group to claim it. */
export type SetMove = CardMove | { type: 'turn'; places: number[] };

/** What the last move led to, where that is worth a sentence. `places` is where cards turned back. */
type SetEvent<Cards = Group> =
  | { type: 'found' | 'wrong' | 'repeat'; cards: Cards; places?: number[] }
  | { type: 'hinted'; card: Card }
  | { type: 'dealt'; byHint: boolean };

interface Find<Cards = Group> {
  readonly cards: Cards;
  readonly atMs: Ms;
}

export interface SetState<Cards = Group> {
  readonly options: SetOptions;
  /** The cards still to come, the next one last. */
  readonly deck: Card[];
  /** A place is null once the deck has no card to fill it. */
  readonly table: (Card | null)[];
  readonly found: Find<Cards>[];
  readonly shuffle?: readonly number[];
  chain?: Cards;
  /** The groups that are there to be found, worked out when the cards change and not at each move. */
  toFind: Cards[];
  selected: Card[];
  hintsLeft: number;
  wrongSets: number;
  event?: SetEvent<Cards>;
}

export interface SetView<Cards = Group> {
  /** Left out in the classic game. */
  readonly variant?: SetVariant;
  /** A card that lies face down is -1. */
  readonly table: readonly (Card | null)[];
  /** The last find, where the next must use some of its cards. */
  readonly chain?: Cards;
  readonly selected: readonly Card[];
  readonly found: readonly Find<Cards>[];
  readonly deckSize: number;
  readonly hintsLeft: number;
  readonly event?: SetEvent<Cards>;
  /** Kept back until the game is over. */
  readonly ending?: { wrongSets: number; missed: Cards[] };
}

export type SetRefusal =
  'not-on-table' | 'same-card' | 'set-on-table' | 'no-more-in-puzzle' | 'no-hints';

export interface SetTypes {
  id: 'set';
  options: SetOptions;
  deal: SetDeal;
  state: SetState;
  move: SetMove;
  view: SetView;
  refusal: SetRefusal | 'wrong-number' | 'face-down' | 'face-up';
}

export type SetRecord = GameRecord<SetTypes>;
