import { isDoublePress, type Press } from '../shared/presses.ts';
import type { Screen } from './ui.ts';

/** Tells the second half of a double click, where the first has put something else under it. */
export class StrayClicks {
  #latest: { press: Press; screen: Screen; scene?: string } | undefined;

  isStray(press: Press, screen: Screen): boolean {
    const before = this.#latest;
    const { scene } = screen;
    if (before && (scene ?? before.scene) !== undefined && isDoublePress(before.press, press, 0)) {
      if (screen !== before.screen || scene !== before.scene) return true;
    }
    this.#latest = { press, screen, scene };
    return false;
  }
}
