import type { Notice } from '../../session/notices.ts';
import { isDoublePress, type Press } from '../shared/presses.ts';
import type { Screen } from './ui.ts';

/**
 * Tells the second half of a double click, where the first has put something else under it, or has
 * raised a question that it would answer unread.
 */
export class StrayClicks {
  #latest: { press: Press; screen: Screen; scene?: string; notice?: Notice } | undefined;

  isStray(press: Press, screen: Screen, notice: Notice | undefined): boolean {
    const before = this.#latest;
    const { scene } = screen;
    if (before && isDoublePress(before.press, press, 0)) {
      const isInGame = (scene ?? before.scene) !== undefined;
      if (isInGame && (screen !== before.screen || scene !== before.scene)) return true;
      if (notice && notice !== before.notice) return true;
    }
    this.#latest = { press, screen, scene, notice };
    return false;
  }
}
