import { SecondPress } from '../shared/second-press.ts';
import type { Ui } from './ui.ts';

/** A second press, in a terminal: it tells of no releases, so a held key must not pass for one. */
export class Confirmation {
  readonly #ui: Ui;
  readonly #secondPress: SecondPress;

  constructor(ui: Ui) {
    this.#ui = ui;
    this.#secondPress = new SecondPress(ui.player.notices);
  }

  get isAsking(): boolean {
    return this.#secondPress.pending !== undefined;
  }

  /** The first press for an action asks the question, and the second does the work. */
  press(action: string, question: string, work: () => unknown): void {
    const confirm = () => this.#secondPress.confirms(action, question) && work();
    if (this.#secondPress.pending === action) this.#ui.unlessHeld(confirm);
    else confirm();
  }

  cancel(): void {
    this.#secondPress.cancel();
  }
}
