import type { Ms } from '../../core/game.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Card, Triple } from './cards.ts';
import type { SetOptions } from './levels.ts';

export interface SetDeal {
  /** The whole deck in the order that it is dealt, or a puzzle's twelve cards. */
  readonly cards: Card[];
}

/** `claim` is a typed triple: it replaces the selection. `more` is the +3 button. */
export type SetMove =
  | { type: 'pick'; card: Card }
  | { type: 'claim'; cards: Triple }
  | { type: 'more' }
  | { type: 'hint' };

/** What the last move led to, where that is worth a sentence. */
export type SetEvent =
  | { type: 'found' | 'wrong' | 'repeat'; cards: Triple }
  | { type: 'hinted'; card: Card }
  | { type: 'dealt'; byHint: boolean };

interface Find {
  readonly cards: Triple;
  readonly atMs: Ms;
}

export interface SetState {
  readonly options: SetOptions;
  /** The cards still to come, the next one last. */
  readonly deck: Card[];
  /** A place is null once the deck has no card to fill it. */
  readonly table: (Card | null)[];
  readonly found: Find[];
  selected: Card[];
  hintsLeft: number;
  wrongSets: number;
  event?: SetEvent;
}

export interface SetView {
  readonly table: readonly (Card | null)[];
  readonly selected: readonly Card[];
  readonly found: readonly Find[];
  readonly deckSize: number;
  readonly hintsLeft: number;
  readonly event?: SetEvent;
  /** Kept back until the game is over. */
  readonly ending?: { wrongSets: number; missed: Triple[] };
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
  refusal: SetRefusal;
}

export type SetRecord = GameRecord<SetTypes>;
