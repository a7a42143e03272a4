import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { FRAME_END, FRAME_START } from '../../src/ui/terminal/device/tty.ts';
import { COMMAND, type CommandOptions, environment } from './command.ts';

const SHELL = fileURLToPath(new URL('shell.js', import.meta.url));
const CSI = '\x1b[';
const BUTTONS = { left: 0, middle: 1, right: 2 };
const SHOW_CURSOR = 25;
const SGR_MOUSE = 1006;

export const KEY = {
  up: `${CSI}A`,
  down: `${CSI}B`,
  right: `${CSI}C`,
  left: `${CSI}D`,
  enter: '\r',
  escape: '\x1b',
  ctrlC: '\x03',
};

/** Columns and rows count from 0. */
export interface Point {
  x: number;
  y: number;
}

type Button = keyof typeof BUTTONS;

export interface TerminalOptions extends CommandOptions {
  columns?: number;
  rows?: number;
  nodeFlags?: string[];
  hasAlternateScreen?: boolean;
}

export function mouseReport(change: 'press' | 'release', { x, y }: Point, button: Button = 'left') {
  return `${CSI}<${BUTTONS[button]};${x + 1};${y + 1}${change === 'press' ? 'M' : 'm'}`;
}

/** The built command in a pseudo-terminal, seen through a terminal emulator. */
export class Terminal {
  /** Every byte that the command has written. */
  output = '';
  #shownLength = 0;
  readonly #pty: IPty;
  readonly #screen: xterm.Terminal;
  readonly #privateModes = new Set<unknown>([SHOW_CURSOR]);
  #status: { pid?: number; exit?: { code: number | null; signal: string | null } } = {};

  constructor(args: string[], options: TerminalOptions = {}) {
    const { columns: cols = 80, rows = 24, nodeFlags = [], hasAlternateScreen = true } = options;
    this.#screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.#screen.onTitleChange((title) => {
      this.#status = JSON.parse(title);
    });
    this.#watchPrivateModes();
    const env = environment(options);
    this.#pty = spawn(process.execPath, [SHELL, ...nodeFlags, COMMAND, ...args], {
      cols,
      rows,
      env,
      cwd: options.cwd,
    });
    this.#pty.onData((data) => {
      this.output += data;
      const whole = this.#takeWholeFrames();
      this.#screen.write(hasAlternateScreen ? whole : whole.replaceAll('[?1049', '[?9999'));
    });
    const closed = new Promise((resolve) => this.#pty.onExit(resolve));
    onTestFinished(async () => {
      this.#pty.kill();
      await closed;
    });
  }

  get lines(): string[] {
    const { active } = this.#screen.buffer;
    return range(this.#screen.rows).map(
      (row) => active.getLine(active.baseY + row)?.translateToString(true) ?? '',
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  get cursor(): Point {
    const { cursorX, cursorY } = this.#screen.buffer.active;
    return { x: cursorX, y: cursorY };
  }

  get modes() {
    return {
      alternateScreen: this.#screen.buffer.active.type === 'alternate',
      cursor: this.#privateModes.has(SHOW_CURSOR),
      mouse: this.#screen.modes.mouseTrackingMode !== 'none',
      sgrMouse: this.#privateModes.has(SGR_MOUSE),
    };
  }

  /** Whether any character on the screen has a colour of its own, or lies on one. */
  get hasColour(): boolean {
    const { active } = this.#screen.buffer;
    return range(this.#screen.rows).some((row) =>
      range(this.#screen.cols).some((column) => {
        const cell = active.getLine(active.baseY + row)?.getCell(column);
        return cell && !(cell.isFgDefault() && cell.isBgDefault());
      }),
    );
  }

  /** Every place where the text is on the screen, in reading order. */
  findAll(text: string): Point[] {
    return this.lines.flatMap((line, y) =>
      range(line.length).flatMap((x) => (line.startsWith(text, x) ? [{ x, y }] : [])),
    );
  }

  charAt({ x, y }: Point): string {
    return this.lines[y][x] ?? ' ';
  }

  type(keys: string): void {
    this.#pty.write(keys);
  }

  click(point: Point, button: Button = 'left'): void {
    this.type(mouseReport('press', point, button) + mouseReport('release', point, button));
  }

  async clickOn(text: string): Promise<void> {
    await this.waitFor(text);
    this.click(this.findAll(text)[0]);
  }

  resize(columns: number, rows: number): void {
    this.#screen.resize(columns, rows);
    this.#pty.resize(columns, rows);
  }

  signal(name: NodeJS.Signals): void {
    if (!this.#status.pid) throw new Error('The command is not running');
    process.kill(this.#status.pid, name);
  }

  async waitFor(wanted: string | RegExp, timeout?: number): Promise<void> {
    await expect.poll(() => this.text, timeout ? { timeout } : {}).toMatch(wanted);
  }

  /** The terminal stays open afterwards, as it does under a shell. */
  async exited() {
    await expect.poll(() => this.#status.exit).toBeDefined();
    return this.#status.exit;
  }

  /** A frame can arrive in parts. It is held back until its end, so no test sees half of one. */
  #takeWholeFrames(): string {
    const start = this.output.lastIndexOf(FRAME_START);
    const isMidFrame = start > this.output.lastIndexOf(FRAME_END);
    const whole = this.output.slice(this.#shownLength, isMidFrame ? start : undefined);
    this.#shownLength += whole.length;
    return whole;
  }

  /** The emulator does not publish every mode. Returning false lets it handle them too. */
  #watchPrivateModes(): void {
    for (const [final, change] of [
      ['h', 'add'],
      ['l', 'delete'],
    ] as const) {
      this.#screen.parser.registerCsiHandler({ prefix: '?', final }, (modes) => {
        for (const mode of modes) this.#privateModes[change](mode);
        return false;
      });
    }
  }
}
