import { wrap } from 'comlink';
import type { minesBackground } from '../../../games/mines/background.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import type { WebView } from '../game-view.ts';
import { MinesGame } from './mines-game.tsx';
import { BoardPicture } from './tile.tsx';

export const minesWeb: WebView<MinesTypes> = {
  Poster: () => <BoardPicture rows={['001F....', '0122.F2.', '01F11121', '01110000']} />,
  loadPlay: async () => ({ Play: MinesGame }),
  startWorker: () =>
    wrap<typeof minesBackground>(
      new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    ),
  loadPages: async () => (await import('./pages.tsx')).minesPages,
  loadTask: async () => (await import('./task.tsx')).MinesTask,
};
