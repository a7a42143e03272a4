import type { Cell } from '../grid.ts';
import { isBudgetSpent } from '../solver/budget.ts';
import type { Region } from '../solver/count.ts';
import { type Knowledge, UNKNOWN } from '../solver/knowledge.ts';
import type { Counted } from '../solver/odds.ts';
import { type Layouts, listLayouts, MINED } from './layouts.ts';
import type { Guess } from './look-ahead.ts';
import { perfectGuess } from './search.ts';

/** Searching five times as many takes far longer, and wins no more games that can be measured. */
const MOST_LAYOUTS = 1000;
const MOST_CELLS = 128;

/** The perfect guess, once few enough layouts are left to search them all. */
export function endgameGuess({ knowledge, count }: Counted): Guess | undefined {
  const layoutCount = Math.round(Math.exp(count.logLayouts));
  if (layoutCount > MOST_LAYOUTS || knowledge.unknownCount > MOST_CELLS) return undefined;
  const cells = count.boxes.flatMap((box) => box.cells);
  knowledge.status.forEach((status, cell) => {
    if (status === UNKNOWN && !cells.includes(cell)) cells.push(cell);
  });
  const layouts = listLayouts(knowledge, cells, knowledge.minesLeft, layoutCount);
  const perfect = layouts && perfectGuess(layouts);
  return perfect && { cell: perfect.cell, winChance: perfect.wins / layoutCount };
}

/**
 * The perfect guess in a region that the rest of the board can never say anything about. Its risk
 * must be taken some time, and taking it first may bring news for free.
 */
export function sealedGuess({ knowledge, count }: Counted): Guess | undefined {
  for (const region of count.regions) {
    if (isBudgetSpent()) break;
    const layouts = layoutsIfSealed(knowledge, region);
    const guess = layouts && perfectGuess(layouts);
    if (guess) return { cell: guess.cell };
  }
  return undefined;
}

function layoutsIfSealed(
  knowledge: Knowledge,
  { boxes, fewest, logWays }: Region,
): Layouts | undefined {
  // With more than one possible total, the mine count could still tell something.
  const layoutCount =
    logWays.length === 1 ? Math.round(Math.exp(logWays[0])) : Number.POSITIVE_INFINITY;
  if (layoutCount > MOST_LAYOUTS) return undefined;
  const cells = boxes.flatMap((box) => box.cells);
  if (cells.length > MOST_CELLS) return undefined;
  const around = (cell: Cell) => knowledge.geometry.cellsOf(cell, knowledge.unknown[cell]);
  const outside = cells.flatMap(around).filter((cell) => !cells.includes(cell));
  if (outside.length > 0 && layoutCount > 2) return undefined;

  const layouts = listLayouts(knowledge, cells, fewest, layoutCount);
  const minesSeen = (cell: Cell, layout: number) =>
    around(cell).filter((other) => layouts?.shows[cells.indexOf(other)]?.[layout] === MINED).length;
  // An even chance is as good as sealed when every cell outside sees both sides of it alike.
  return outside.every((cell) => minesSeen(cell, 0) === minesSeen(cell, 1)) ? layouts : undefined;
}
