import { type Cell, distance } from '../../../games/mines/grid.ts';
import { chanceLabel, describeChance } from '../../../games/mines/telling/hint-words.ts';
import type { MinesView } from '../../../games/mines/types.ts';
import { describeCell } from '../../../games/mines/words.ts';
import type { CellLook } from './board-row.tsx';
import { tileName, tileStyle, tileText } from './tile.tsx';

/** What lies over the bare tiles. */
export interface Overlays {
  cursor?: Cell;
  start?: Cell;
  pressed?: Cell[];
  /** The mark that a resting finger will leave when it lifts. */
  marking?: { cell: Cell; tile: string };
  /** The cell that a task was answered with. */
  answer?: { cell: Cell; name: string };
  chanceAt?(cell: Cell): number | undefined;
  /** Where the closing wave spreads from, while it runs. */
  waveFrom?: Cell;
  marked?(look: CellLook): CellLook;
}

export function looksOf(view: MinesView, overlays: Overlays): (cell: Cell) => CellLook {
  const { cursor, start, pressed = [], marking, answer, waveFrom } = overlays;
  return (cell) => {
    const tile = cell === marking?.cell ? marking.tile : view.tiles[cell];
    const look: CellLook = {
      cell,
      style: tileStyle(tile),
      text: tileText(tile),
      name: tileName(tile),
    };
    const chance = overlays.chanceAt?.(cell);
    if (chance !== undefined) {
      look.style += chance === 0 ? ' chance sure' : ' chance';
      look.text = chanceLabel(chance);
      look.name += `, ${describeChance(chance)} chance of a mine`;
      look.variable = `--chance:${chance}`;
    }
    if (cell === answer?.cell) {
      look.style += ' answer';
      look.name += `, ${answer.name}`;
    }
    if (cell === start) {
      look.style += ' start';
      look.name += ', start here';
    }
    if (pressed.includes(cell)) look.style += ' pressed';
    if (cell === cursor) look.style += ' cursor';
    if (waveFrom !== undefined)
      look.variable = `--far:${distance(view, waveFrom, cell).toFixed(1)}`;
    look.name += `, ${describeCell(view, cell)}`;
    return overlays.marked?.(look) ?? look;
  };
}
