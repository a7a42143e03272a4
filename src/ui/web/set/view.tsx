import { ALL_DIFFERENT } from '../../../games/set/cards.ts';
import type { SetTypes } from '../../../games/set/types.ts';
import type { WebView } from '../game-view.ts';
import { CardRow } from './card.tsx';

export const setWeb: WebView<SetTypes> = {
  Poster: () => <CardRow cards={ALL_DIFFERENT} />,
  loadPlay: async () => ({ Play: (await import('./set-game.tsx')).SetGame }),
  loadRoom: async () => ({ Board: (await import('./set-game.tsx')).SetGame, Cards: CardRow }),
  loadPages: async () => (await import('./pages.tsx')).setPages,
  loadTask: async () => (await import('./task.tsx')).SetTask,
};
