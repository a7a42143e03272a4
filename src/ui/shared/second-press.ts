import type { Notice, Notices } from '../../session/notices.ts';

/** Asks for a second press before something that cannot be undone. It waits while the question shows. */
export class SecondPress {
  readonly #notices: Notices;
  #asked: { action: string; notice: Notice } | undefined;

  constructor(notices: Notices) {
    this.#notices = notices;
  }

  /** The action that has been pressed once. */
  get pending(): string | undefined {
    const asked = this.#asked;
    return asked && this.#notices.list.includes(asked.notice) ? asked.action : undefined;
  }

  /** True at an action's second press. Its first shows the question. */
  confirms(action: string, question: string): boolean {
    const isSecond = this.pending === action;
    this.cancel();
    if (!isSecond) this.#asked = { action, notice: this.#notices.say(question) };
    return isSecond;
  }

  cancel(): void {
    this.#notices.remove(this.#asked?.notice);
  }
}
