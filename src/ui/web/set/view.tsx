import { ALL_DIFFERENT } from '../../../games/set/cards.ts';
import type { SetTypes } from '../../../games/set/types.ts';
import type { WebView } from '../game-view.ts';
import { CardRow } from './card.tsx';
import { SetGame } from './set-game.tsx';

export const setWeb: WebView<SetTypes> = {
  Poster: () => <CardRow cards={ALL_DIFFERENT} />,
  Play: SetGame,
  loadPages: async () => (await import('./pages.tsx')).setPages,
};
