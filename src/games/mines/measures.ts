import type { Ms } from '../../core/game.ts';
import type { Measures } from '../../core/measures.ts';
import { ratio } from '../../core/numbers.ts';
import { decimal, type Figure, percent } from '../../core/words.ts';
import { type Cell, neighboursOf, type Size } from './grid.ts';
import { Mines } from './layout.ts';
import { isHelp, isOpen, type MinesDeal, type MinesRecord, type MinesView } from './types.ts';

/** A board as the pieces that each take one click: openings, and numbers beside no zero. */
export interface Structure {
  /** The zeros of each opening. */
  openings: Cell[][];
  /** The lone numbers, in groups that touch. */
  islands: Cell[][];
}

export function structureOf(layout: Mines): Structure {
  const neighbours = neighboursOf(layout);
  const numbers = layout.numbers();
  const isZero = (cell: Cell) => numbers[cell] === 0 && !layout.get(cell);
  const isLone = (cell: Cell) =>
    numbers[cell] > 0 && !layout.get(cell) && !neighbours[cell].some(isZero);
  return { openings: touchingGroups(layout, isZero), islands: touchingGroups(layout, isLone) };
}

/** 3BV: the fewest left clicks that clear the board. */
export function bbbvOf({ openings, islands }: Structure): number {
  return openings.length + islands.flat().length;
}

export function bbbvOfDeal(size: Size, { mines }: MinesDeal): number {
  return bbbvOf(structureOf(Mines.at(size, mines)));
}

export function solvedBbbvOf({ openings, islands }: Structure, tiles: string): number {
  const opened = (cell: Cell) => isOpen(tiles[cell]);
  const solvedOpenings = openings.filter((zeros) => zeros.every(opened));
  // A room asks this at every move, and `flat` would be a tenth of what the move costs its server.
  return islands.reduce((sum, cells) => sum + cells.filter(opened).length, solvedOpenings.length);
}

/**
 * The 3BV solved, by the open cells alone. The true count would tell whether a number has a blank
 * among its covered neighbours, so here a number counts until a blank opens beside it.
 */
export function shownBbbvOf(view: MinesView): number {
  const { tiles } = view;
  const neighbours = neighboursOf(view);
  const isZero = (cell: Cell) => tiles[cell] === '0';
  // A wrong flag can hold part of an opening back.
  const isDone = (zero: Cell) => neighbours[zero].every((other) => isOpen(tiles[other]));
  const openings = touchingGroups(view, isZero).filter((zeros) => zeros.every(isDone));
  const numbers = neighbours.filter(
    (around, cell) => isOpen(tiles[cell]) && !isZero(cell) && !around.some(isZero),
  );
  return openings.length + numbers.length;
}

export function isAssisted({ options, log }: MinesRecord): boolean {
  return options.autoFlags === true || log.some(isHelp);
}

/** Every click of a game, wasted ones included. */
export function clicksOf({ log, input }: MinesRecord) {
  const counts = { ...input?.wasted };
  for (const { type } of log) counts[type] = (counts[type] ?? 0) + 1;
  const { open = 0, chord = 0, flag = 0, question = 0, unflag = 0 } = counts;
  return { left: open, right: flag + question + unflag, chord };
}

/** What a game did on its board, given the tiles that it ended with. */
export function measureGame(record: MinesRecord, tiles: string) {
  const layout = record.deal && Mines.at(record.options, record.deal.mines);
  const structure = layout ? structureOf(layout) : { openings: [], islands: [] };
  const { left, right, chord } = clicksOf(record);
  const solved = solvedBbbvOf(structure, tiles);
  const measures = { bbbv: bbbvOf(structure), solved, clicks: left + right + chord };
  return { layout, structure, measures };
}

function touchingGroups(size: Size, belongs: (cell: Cell) => boolean): Cell[][] {
  const neighbours = neighboursOf(size);
  const waiting = neighbours.map((_, cell) => belongs(cell));
  const groups: Cell[][] = [];
  for (let first = 0; first < waiting.length; first++) {
    if (!waiting[first]) continue;
    waiting[first] = false;
    const group = [first];
    for (const cell of group) {
      for (const other of neighbours[cell]) {
        if (waiting[other]) group.push(other);
        waiting[other] = false;
      }
    }
    groups.push(group);
  }
  return groups;
}

/** 3BV/s */
export function speedOf(solved: number, timeMs: Ms): number | null {
  return ratio(solved, timeMs / 1000);
}

/** Wasted clicks count too. */
export function efficiencyOf(solved: number, clicks: number): number | null {
  return ratio(solved, clicks);
}

export function minesFigures({ bbbv, solved, clicks }: Measures, timeMs: Ms): Figure[] {
  // No board was dealt.
  if (bbbv === 0) return [];
  return [
    { label: '3BV', value: solved === bbbv ? `${bbbv}` : `${solved} of ${bbbv}` },
    speedFigure(solved, timeMs),
    efficiencyFigure(solved, clicks),
  ];
}

export function speedFigure(solved: number, timeMs: Ms): Figure {
  return { label: '3BV/s', value: decimal(speedOf(solved, timeMs)) };
}

export function efficiencyFigure(solved: number, clicks: number): Figure {
  return { label: 'Efficiency', value: percent(efficiencyOf(solved, clicks)) };
}
