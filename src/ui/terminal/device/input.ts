import { emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { plainText } from '../../../core/plain-text.ts';

/** Columns and rows count from 0. */
export type Pointer = { x: number; y: number; shift: boolean; ctrl: boolean } & (
  | { type: 'press' | 'release'; button: (typeof BUTTONS)[number] }
  | { type: 'move' }
  | { type: 'wheel'; step: 1 | -1 }
);

export interface InputListener {
  /** A lower-case character, or a name such as `up`, `enter` or `ctrl_c`. */
  key(key: string, typed?: string): void;
  pointer(pointer: Pointer): void;
  /** A whole paste, from a terminal that has been asked to bracket them. */
  paste?(text: string): void;
}

const ESCAPE = '\x1b';

/**
 * What may follow an escape: a control sequence, a function key, or a key with Alt held. A terminal
 * without SGR reports sends `[M` and three characters for the mouse, which must not pass for keys.
 */
const COMPLETE_TAIL = /^(?:\[\[[A-E]|\[M...|\[[0-?]*[ -/]*[@-Z\\-~]|O[@-~]|[ -NP-Z\\-~])/;
const UNFINISHED_TAIL = /^(?:\[\[?|\[M[ -\uffff]{0,2}|\[[0-?]*[ -/]*|O)?$/;

/** Longer than any real sequence, so that noise cannot pile up. */
const LONGEST = 48;

/** How long a lone escape waits for the rest of a sequence before it counts as the key. */
const ESCAPE_WAIT_MS = 60;

const PASTE_START = `${ESCAPE}[200~`;
const PASTE_END = `${ESCAPE}[201~`;

/** A paste whose end never comes must not swallow the keys for ever. */
const PASTE_WAIT_MS = 1000;

/** Ctrl+C, Ctrl+L and Ctrl+Z give such a paste up at once. */
const URGENT_KEYS = ['\x03', '\x0c', '\x1a'];

/** More than any screen takes, so that one can still tell that a paste was too long. */
const LONGEST_PASTE = 8 * 1024 * 1024;

const KEY_NAMES: Record<string, string> = {
  return: 'enter',
  pageup: 'page_up',
  pagedown: 'page_down',
};

const QWERTY = 'qwertyuiopasdfghjklzxcvbnm';

/** A terminal sends letters and not keys, so these are QWERTY's keys in Russian, Ukrainian and Greek. */
const OTHER_SCRIPTS = [
  'йцукенгшщзфывапролдячсмить',
  'йцукенгшщзфівапролдячсмить',
  'qςερτυθιοπασδφγηξκλζχψωβνμ',
];

function latinKey(letter: string): string {
  const layout = OTHER_SCRIPTS.find((letters) => letters.includes(letter));
  return layout ? QWERTY[layout.indexOf(letter)] : letter;
}

/**
 * Turns a terminal's input into keys and mouse events. Node names the keys, but would take a mouse
 * report for a run of them, so sequences are cut apart here first, across reads if need be.
 */
export class InputDecoder {
  readonly #listener: InputListener;
  readonly #keys = new PassThrough();
  #unread = '';
  /** What has come of a paste that is under way. */
  #pasted: string | undefined;
  #escapeTimer: NodeJS.Timeout | undefined;

  constructor(listener: InputListener) {
    this.#listener = listener;
    emitKeypressEvents(this.#keys);
    this.#keys.on('keypress', (char: string | undefined, key: Key) => this.#pressed(char, key));
  }

  read(text: string): void {
    clearTimeout(this.#escapeTimer);
    const input = this.#unread + text;
    if (this.#pasted !== undefined) {
      this.#readPaste(input);
      return;
    }
    let at = 0;
    while (at < input.length) {
      let sequence = String.fromCodePoint(input.codePointAt(at) ?? 0);
      if (sequence === ESCAPE) {
        const tail = input.slice(at + 1, at + LONGEST);
        if (at + LONGEST >= input.length && UNFINISHED_TAIL.test(tail)) break;
        sequence += COMPLETE_TAIL.exec(tail)?.[0] ?? '';
      }
      at += sequence.length;
      if (sequence === PASTE_START) {
        this.#readPaste(input.slice(at));
        return;
      }
      this.#decode(sequence);
    }
    this.#unread = input.slice(at);
    if (this.#unread !== ESCAPE) return;
    this.#escapeTimer = setTimeout(() => {
      this.#unread = '';
      this.#decode(ESCAPE);
    }, ESCAPE_WAIT_MS);
  }

  #readPaste(input: string): void {
    const end = input.indexOf(PASTE_END);
    const pressed = URGENT_KEYS.map((key) => input.indexOf(key)).filter((at) => at >= 0);
    if (end < 0 && pressed.length > 0) {
      this.#pasted = undefined;
      this.#unread = '';
      this.read(input.slice(Math.min(...pressed)));
      return;
    }
    // The end's mark may be split between two reads.
    const taken = end >= 0 ? end : Math.max(0, input.length - PASTE_END.length);
    this.#pasted ??= '';
    if (this.#pasted.length < LONGEST_PASTE) this.#pasted += input.slice(0, taken);
    if (end >= 0) {
      this.#endPaste('');
      this.read(input.slice(end + PASTE_END.length));
    } else {
      this.#unread = input.slice(taken);
      this.#escapeTimer = setTimeout(() => this.#endPaste(this.#unread), PASTE_WAIT_MS);
    }
  }

  #endPaste(rest: string): void {
    const text = this.#pasted + rest;
    this.#pasted = undefined;
    this.#unread = '';
    this.#listener.paste?.(text);
  }

  #decode(sequence: string): void {
    const tail = sequence.slice(1);
    if (sequence === ESCAPE) {
      this.#listener.key('escape');
    } else if (sequence[0] !== ESCAPE || /^(\[\[?[\d;]*[A-LN-Z~]|O.)$/.test(tail)) {
      this.#keys.emit('data', sequence);
    } else {
      const pointer = pointerFrom(tail);
      if (pointer) this.#listener.pointer(pointer);
    }
  }

  #pressed(char: string | undefined, key: Key): void {
    const typed = plainText(char ?? '') || undefined;
    if (typed) {
      this.#listener.key(typed === ' ' ? 'space' : latinKey(typed.toLowerCase()), typed);
      return;
    }
    const held = [key.ctrl && 'ctrl', key.meta && 'alt', key.shift && 'shift'].filter(Boolean);
    const name = key.name ?? '';
    this.#listener.key([...held, KEY_NAMES[name] ?? name].join('_'));
  }
}

const BUTTONS = ['left', 'middle', 'right'] as const;
const FLAGS = { shift: 4, ctrl: 16, motion: 32, wheel: 64, extraButtons: 128 };

/** Reads xterm's SGR report, `<code;column;row` and then M for a press or m for a release. */
function pointerFrom(tail: string): Pointer | undefined {
  const [, bits, column, row, end] = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(tail) ?? [];
  const code = Number(bits);
  if (!end || code & FLAGS.extraButtons) return undefined;
  const held = { shift: (code & FLAGS.shift) !== 0, ctrl: (code & FLAGS.ctrl) !== 0 };
  const place = { x: Number(column) - 1, y: Number(row) - 1, ...held };
  if (code & FLAGS.motion) return { ...place, type: 'move' };
  if (code & FLAGS.wheel) {
    // xterm promises no release for the upright wheel only. A sideways turn must not count twice.
    if (end === 'm') return undefined;
    const sideways = (code & 2) !== 0;
    return { ...place, shift: place.shift || sideways, type: 'wheel', step: code & 1 ? 1 : -1 };
  }
  const button = BUTTONS.at(code & 3);
  return button && { ...place, type: end === 'M' ? 'press' : 'release', button };
}
