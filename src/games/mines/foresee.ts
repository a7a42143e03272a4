import type { LoggedAction } from '../../core/record.ts';
import { OFF_BOARD } from './mouse.ts';
import { isHelp, isOpen, MARK_TILES, type MinesTypes, type MinesView, TILE } from './types.ts';

/** Why a server never takes this action, whatever the state of the game. */
export function forbids(action: LoggedAction<MinesTypes>): 'refereed' | 'off-board' | undefined {
  if (isHelp(action)) return 'refereed';
  return 'cell' in action && action.cell === OFF_BOARD ? 'off-board' : undefined;
}

/** The view after an action, as far as it can be told without knowing the mines. */
export function foresee(view: MinesView, action: LoggedAction<MinesTypes>): MinesView {
  if (action.type !== 'flag' && action.type !== 'question' && action.type !== 'unflag') return view;
  const { cell } = action;
  const [before, after] = [view.tiles[cell], MARK_TILES[action.type]];
  if (isOpen(before)) return view;
  return {
    ...view,
    tiles: view.tiles.slice(0, cell) + after + view.tiles.slice(cell + 1),
    flagsLeft: view.flagsLeft + Number(before === TILE.flag) - Number(after === TILE.flag),
  };
}
