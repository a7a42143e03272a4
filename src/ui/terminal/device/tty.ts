import { InputDecoder, type InputListener } from './input.ts';

export interface TtyListener extends InputListener {
  resized(): void;
  hungUp(): void;
}

/** xterm's private modes: the alternate screen, mouse presses and drags, and their SGR form. */
const MODES = [1049, 1002, 1006];
const CURSOR_MODE = 25;
const PASTE_MODE = 2004;

const ENTER = `${MODES.map((mode) => `\x1b[?${mode}h`).join('')}\x1b[?${CURSOR_MODE}l`;
/** On a terminal with no alternate screen, this keeps the shell's prompt out of the last frame. */
const UNDER_LAST_ROW = '\x1b[9999H\r\n';
const LEAVE = `\x1b[0m${UNDER_LAST_ROW}\x1b[?${CURSOR_MODE}h${MODES.map((mode) => `\x1b[?${mode}l`).join('')}`;

/** A terminal that knows these shows all that lies between them at once, so no frame tears. */
export const FRAME_START = '\x1b[?2026h';
export const FRAME_END = '\x1b[?2026l';

/** The one place that touches the real terminal, and puts it back however the program ends. */
export class Tty {
  #taken = false;
  #bracketsPastes = false;

  constructor(listener: TtyListener) {
    const decoder = new InputDecoder(listener);
    process.stdin.setEncoding('utf8');
    process.stdin.on('data', (text: string) => decoder.read(text));
    process.stdin.on('end', () => listener.hungUp());
    process.stdin.on('error', () => listener.hungUp());
    process.stdout.on('resize', () => listener.resized());
    // The monitor runs before the crash is reported, so the report lands on the normal screen.
    process.on('uncaughtExceptionMonitor', () => this.restore());
    process.on('exit', () => this.restore());
  }

  get size(): { width: number; height: number } {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  take(): void {
    // After a stop that we never saw, the shell has reset raw mode while Node thinks it set.
    process.stdin.setRawMode(false).setRawMode(true);
    if (!this.#taken) process.stdout.write(ENTER);
    this.#taken = true;
  }

  restore(): void {
    if (!this.#taken) return;
    this.bracketPastes(false);
    this.#taken = false;
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false);
  }

  /** While this is off, a paste comes as keys. */
  bracketPastes(isOn: boolean): void {
    if (!this.#taken || isOn === this.#bracketsPastes) return;
    this.#bracketsPastes = isOn;
    this.#write(`\x1b[?${PASTE_MODE}${isOn ? 'h' : 'l'}`);
  }

  copy(text: string): void {
    this.#write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  showFrame(changes: string): void {
    if (changes) this.#write(FRAME_START + changes + FRAME_END);
  }

  #write(text: string): void {
    if (this.#taken) process.stdout.write(text);
  }
}
