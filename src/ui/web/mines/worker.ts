import { expose } from 'comlink';
import { minesBackground } from '../../../games/mines/background.ts';
import type { Tiled } from '../../../games/mines/position.ts';

const SETTLED_MS = 3000;

const work = {
  ...minesBackground,
  async findings(position: Tiled) {
    const { findingsOf } = await import('../../../games/mines/solver/findings.ts');
    return findingsOf(position);
  },
};

export type MinesWork = typeof work;

expose(work);

// Fetched once the page has settled, so that help still comes if the connection later drops.
setTimeout(() => {
  void Promise.allSettled([
    import('../../../games/mines/solver/odds.ts'),
    import('../../../games/mines/solver/hint.ts'),
    import('../../../games/mines/telling/hint-pages.ts'),
    import('../../../games/mines/solver/post-mortem.ts'),
  ]);
}, SETTLED_MS);
