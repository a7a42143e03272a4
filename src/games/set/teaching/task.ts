import type { Task } from '../../../core/teaching.ts';
import { type Card, FEATURES, featureOf } from '../cards.ts';
import { findSets, isGroup, SET } from '../variants/groups.ts';

/** To make a set, to say whether there is one or what spoils it, or to match one feature. */
export const ASKS = ['set', 'whether', 'flaw', ...FEATURES] as const;
type Ask = (typeof ASKS)[number];

export interface SetPosition {
  ask: Ask;
  /** Cards that are only looked at. A set must use them all. */
  given: Card[];
  /** Cards to pick from. */
  table: Card[];
}

/** Cards of the table, or a word where there is no table. */
export type SetAnswer = Card[] | string;

export type SetTask = Task<SetPosition, SetAnswer>;

export const MOST_IN_TASK = 12;

/** Every right answer. */
export function answersTo({ ask, given, table }: SetPosition): SetAnswer[] {
  switch (ask) {
    case 'set':
      return findSets([...given, ...table])
        .filter((set) => given.every((card) => set.includes(card)))
        .map((set) => set.filter((card) => table.includes(card)));
    case 'whether':
      return [isGroup(SET, given) ? 'yes' : 'no'];
    case 'flaw':
      return SET.flaws(given);
    default:
      return table
        .filter((card) => featureOf(card, ask) === featureOf(given[0], ask))
        .map((card) => [card]);
  }
}

/** It names no colour, since a task is kept and the palette may change. */
function questionOf({ ask, given }: SetPosition): string {
  if (ask === 'whether') return 'Are these three cards a set?';
  if (ask === 'flaw') return 'Which feature keeps these cards from being a set?';
  if (ask !== 'set') return `Pick the card with the same ${ask} as the given one.`;
  return [
    'Pick three cards that make a set.',
    'Pick two cards that make a set with the given one.',
    'Pick the card that makes a set with the given two.',
  ][given.length];
}

export function taskOf(technique: string, position: SetPosition): SetTask {
  return { technique, question: questionOf(position), position, answers: answersTo(position) };
}
