import type { MinesTypes } from '../../../games/mines/types.ts';
import type { WebView } from '../game-view.ts';
import { loadWorker } from './load-worker.ts';
import { BoardPicture } from './tile.tsx';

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
  loadAnalysis: async () => (await import('./analysis-page.tsx')).AnalysisPage,
};
