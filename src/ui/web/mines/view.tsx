import type { minesBackground } from '../../../games/mines/background.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import type { WebView } from '../game-view.ts';
import { BoardPicture } from './tile.tsx';

type MinesWork = typeof minesBackground;

let worker: Worker | undefined;
let work: MinesWork | undefined;

async function loadWorker(): Promise<MinesWork> {
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const { wrap } = await import('comlink');
  work ??= wrap<MinesWork>(worker);
  return work;
}

export const minesWeb: WebView<MinesTypes> = {
  Poster: () => <BoardPicture rows={['001F....', '0122.F2.', '01F11121', '01110000']} />,
  async loadPlay() {
    // The worker starts while the page loads, so that it is ready to deal at the first click.
    const [{ MinesGame }] = await Promise.all([import('./mines-game.tsx'), loadWorker()]);
    return { Play: MinesGame };
  },
  loadWorker,
  loadRoom: async () => ({ Board: (await import('./room-board.tsx')).RoomBoard }),
  loadPages: async () => (await import('./pages.tsx')).minesPages,
  loadTask: async () => (await import('./task.tsx')).MinesTask,
};
