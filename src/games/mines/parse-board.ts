import { quoted } from '../../core/plain-text.ts';
import { InputError } from '../../core/result.ts';
import { type Board, boardProblem } from './levels.ts';

/** Reads a custom board as a person types it, or throws an InputError that says what is wrong. */
export function parseBoard(size: string, mines: string): Board {
  const [, width, height] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(size) ?? [];
  if (!width) throw new InputError(`A size is WIDTHxHEIGHT, such as 20x12, not ${quoted(size)}.`);
  if (!/^\s*\d+\s*$/.test(mines)) {
    throw new InputError(`The number of mines is a whole number, not ${quoted(mines)}.`);
  }
  const board = { width: Number(width), height: Number(height), mines: Number(mines) };
  const problem = boardProblem(board);
  if (problem) throw new InputError(problem);
  return board;
}
