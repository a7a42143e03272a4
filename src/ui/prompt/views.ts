import type { AnyGame, GameId } from '../../games/registry.ts';
import type { PromptView } from './game-view.ts';
import { minesPrompt } from './mines/view.ts';
import { setPrompt } from './set/view.ts';

export const VIEWS: Record<GameId, PromptView<AnyGame>> = { mines: minesPrompt, set: setPrompt };
