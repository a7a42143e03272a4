import type { AnyGame, GameId } from '../../games/registry.ts';
import type { WebView } from './game-view.ts';
import { minesWeb } from './mines/view.tsx';
import { setWeb } from './set/view.tsx';

export const VIEWS: Record<GameId, WebView<AnyGame>> = { mines: minesWeb, set: setWeb };
