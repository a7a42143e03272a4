import type { AnyGame, GameId } from '../../games/registry.ts';
import type { TerminalView } from './game-view.ts';
import { minesTerminal } from './mines/view.ts';
import { setTerminal } from './set/view.ts';

export const VIEWS: Record<GameId, TerminalView<AnyGame>> = {
  mines: minesTerminal,
  set: setTerminal,
};
