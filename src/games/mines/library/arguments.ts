import { checkChoice, isObject, mustBe } from '../../../core/arguments.ts';
import { InputError } from '../../../core/result.ts';
import { listed } from '../../../core/words.ts';
import { cellCount } from '../grid.ts';
import {
  type Board,
  boardProblem,
  DEAL_KINDS,
  isMinesLevel,
  MINES_LEVEL_IDS,
  type MinesLevel,
} from '../levels.ts';
import { type Position, rowsOf } from '../position.ts';
import { boardOf } from '../requests.ts';
import { type MinesView, TILE } from '../types.ts';

export type Level = MinesLevel | `${number}x${number}x${number}` | Board;

export function checkBoardShape(name: string, board: Board): void {
  if (!isObject(board)) throw mustBe(name, 'an object with width, height and mines', board);
  for (const field of ['width', 'height', 'mines'] as const) {
    if (!Number.isInteger(board[field]) || board[field] < 0) {
      throw mustBe(`${name}'s ${field}`, 'a whole number', board[field]);
    }
  }
}

export function checkDealKind(kind: unknown): void {
  checkChoice('The kind of deal', kind, DEAL_KINDS);
}

export function boardOfLevel(level: Level): Board {
  if (isObject(level)) {
    checkBoardShape('A board', level);
    const problem = boardProblem(level);
    if (problem) throw new InputError(problem);
    return { width: level.width, height: level.height, mines: level.mines };
  }
  if (typeof level === 'string' && (isMinesLevel(level) || /^\d+x\d+x\d+$/.test(level))) {
    return boardOf(level);
  }
  throw mustBe('The level', listed([...MINES_LEVEL_IDS, 'a size such as 20x12x40'], 'or'), level);
}

/** A finished game's view shows its mines, and is read as the player saw it before they showed. */
export function positionOf(given: Position | MinesView): Position {
  if (!isObject(given)) {
    throw mustBe('A position', "{width, height, mines, rows}, or a frame's view", given);
  }
  if ('step' in given && 'running' in given) {
    throw new InputError('That is a frame. Its position is frame.view.');
  }
  checkBoardShape('A position', given);
  if ('tiles' in given && !('rows' in given)) return positionOfView(given);
  const { rows } = given;
  if (!Array.isArray(rows)) throw mustBe("A position's rows", 'an array of strings', rows);
  const stray = rows.findIndex((row) => typeof row !== 'string');
  if (stray >= 0) throw mustBe(`Row ${stray + 1}`, 'a string', rows[stray]);
  return given as Position;
}

function positionOfView(view: MinesView): Position {
  const { width, height, mines, tiles } = view;
  if (typeof tiles !== 'string' || tiles === '' || tiles.length !== cellCount(view)) {
    throw mustBe("A view's tiles", `a string of ${width}x${height} characters`, tiles);
  }
  const seen = tiles
    .replaceAll(TILE.mine, TILE.covered)
    .replaceAll(TILE.exploded, TILE.covered)
    .replaceAll(TILE.wrongFlag, TILE.flag);
  return { width, height, mines, rows: rowsOf(seen, width) };
}
