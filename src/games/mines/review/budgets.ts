import { cellCount, type Size } from '../grid.ts';

/** Every named level is smaller. */
const SMALL_BOARD_CELLS = 1000;

/** For naming the techniques of safe moves. It is ample for a whole game on a named level. */
const TECHNIQUES_BUDGET = 4_000_000;

/**
 * The solver's work in one review, which must end within a second on a named level and five on any
 * board. No one move may take all, and the last has its own, since it is the one that loses a game.
 */
export function budgetsFor(board: Size) {
  const allMoves = cellCount(board) <= SMALL_BOARD_CELLS ? 18_000_000 : 60_000_000;
  return {
    allMoves,
    oneMove: allMoves / 2,
    onePause: allMoves / 12,
    allTechniques: TECHNIQUES_BUDGET,
  };
}
