export { dealMines } from './dealer.ts';
export type { Cell } from './grid.ts';
export { chooseCells } from './guess/best-guess.ts';
export { Mines } from './layout.ts';
export { type Board, type DealKind, MINES_LEVELS } from './levels.ts';
export type { Position } from './position.ts';
export { minesRules } from './rules.ts';
export { type Analysis, analyze } from './solver/analyze.ts';
export type { MinesDeal, MinesMove, MinesOptions, MinesView } from './types.ts';
