import { UNSEEN_MS } from '../../shared/presses.ts';
import type { RoomAction, RoomControls } from '../../shared/rooms/room-controls.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { below } from '../draw/widgets.ts';
import { startPage } from '../screens/page.ts';
import type { Screen, Ui } from '../ui.ts';

/** A menu whose actions others can change at any time. The focus stays with its action. */
export class ActionMenu {
  readonly #ui: Ui;
  readonly #controls: RoomControls;
  readonly #menu = new Menu([], { compact: true });
  #ids: string[] = [];
  #changedAt = -Infinity;

  constructor(ui: Ui, controls: RoomControls) {
    this.#ui = ui;
    this.#controls = controls;
  }

  get length(): number {
    return this.#ids.length;
  }

  offer(actions: RoomAction[]): void {
    const before = this.#ids;
    this.#ids = actions.map(({ id }) => id);
    const kept = this.#ids.indexOf(before[this.#menu.index]);
    const main = actions.findIndex(({ isMain }) => isMain);
    const isMainNew = main >= 0 && !before.includes(this.#ids[main]);
    const index = isMainNew || kept < 0 ? Math.max(0, main) : kept;
    if (before.some((id, place) => id !== this.#ids[place])) this.#changedAt = performance.now();
    this.#menu.items = actions.map((action) => ({
      label: action.label,
      choose: () => this.#press(action),
    }));
    this.#menu.index = index;
  }

  /** Starts afresh, at the main action. */
  reset(): void {
    this.#ids = [];
  }

  draw(canvas: Canvas, space: Rect): void {
    this.#menu.draw(canvas, this.#ui.look, space);
  }

  key(key: string): unknown {
    return this.#menu.key(key);
  }

  #press({ id, run }: RoomAction): unknown {
    if (performance.now() - this.#changedAt < UNSEEN_MS) return undefined;
    // A terminal tells of no releases, so a key that is only held could pass for a second press.
    if (this.#controls.pending !== id) return run();
    return this.#ui.unlessHeld(run);
  }
}

/** A few actions. It closes when one is done, unless that has opened a screen to come back from. */
export class ChoiceScreen implements Screen {
  readonly #ui: Ui;
  readonly #title: string;
  readonly #menu: ActionMenu;
  #isCovered = false;

  constructor(ui: Ui, controls: RoomControls, title: string, actions: RoomAction[]) {
    this.#ui = ui;
    this.#title = title;
    this.#menu = new ActionMenu(ui, controls);
    this.#menu.offer(actions.map((action) => ({ ...action, run: () => this.#run(action) })));
  }

  hidden(): void {
    this.#isCovered = true;
  }

  draw(canvas: Canvas): void {
    const keys = [{ keys: 'Enter', does: 'confirm' }];
    const page = { title: this.#title, keys };
    this.#menu.draw(canvas, below(startPage(canvas, this.#ui, page), 2));
  }

  key(key: string): unknown {
    return this.#menu.key(key);
  }

  async #run(action: RoomAction): Promise<boolean> {
    this.#isCovered = false;
    const isDone = await action.run();
    if (isDone && !this.#isCovered) await this.#ui.back();
    return isDone;
  }
}
