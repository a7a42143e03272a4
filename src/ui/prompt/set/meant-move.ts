import type { SetMove, SetView } from '../../../games/set/types.ts';
import { isFind } from '../../../games/set/variants/finds.ts';
import { variantOf } from '../../../games/set/variants/variants.ts';

/** A line as it reads on one table: a move, or else what is wrong with it. */
interface Reading {
  table: SetView;
  move: SetMove | string;
}

const CHANGED = 'Some of those cards have changed, so nothing was claimed. Look again.';

/**
 * Others change a shared table while a line is being typed, so its numbers may be those of any
 * table shown since the line before. They mean the first on which they are a find. If they are none
 * on any, and name different cards, nobody can tell which were meant.
 */
export function meantMove(readings: Reading[]): SetMove | string {
  const find = readings.find(
    ({ table, move }) =>
      typeof move === 'object' &&
      move.type === 'claim' &&
      isFind(variantOf(table), table, move.cards),
  );
  if (find) return find.move;
  const { move: latest } = readings[readings.length - 1];
  const isClear = readings.every(({ move }) => JSON.stringify(move) === JSON.stringify(latest));
  return isClear || typeof latest === 'string' ? latest : CHANGED;
}
