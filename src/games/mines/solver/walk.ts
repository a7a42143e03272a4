import type { Cell } from '../grid.ts';
import type { Mines } from '../layout.ts';
import type { Board } from '../levels.ts';
import { Knowledge } from './knowledge.ts';

/**
 * Opens all that a person can prove safe, from one number or two that overlap. Says whether that
 * clears the board, with the mine count as the last step: once every mine is found, the rest is safe.
 */
export function walk(knowledge: Knowledge, numbers: Uint8Array): boolean {
  const { newlySafe } = knowledge;
  do {
    for (let cell = newlySafe.pop(); cell !== undefined; cell = newlySafe.pop()) {
      knowledge.open(cell, numbers[cell]);
    }
    knowledge.deduceSingles();
  } while (newlySafe.length > 0 || knowledge.deducePair());
  return knowledge.minesLeft === 0 || knowledge.minesLeft === knowledge.unknownCount;
}

export function startAt(board: Board, first: Cell, numbers: Uint8Array): Knowledge {
  const knowledge = new Knowledge(board);
  knowledge.open(first, numbers[first]);
  return knowledge;
}

export function needsNoGuess(board: Board, layout: Mines, first: Cell): boolean {
  const numbers = layout.numbers();
  return !layout.get(first) && walk(startAt(board, first, numbers), numbers);
}
