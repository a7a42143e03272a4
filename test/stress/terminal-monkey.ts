import { expect } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { KEY, mouseReport, type Point, type Terminal } from '../support/terminal.ts';
import type { Chance } from './chance.ts';

const CSI = '\x1b[';
const REPAINT = '\x0c';
const CLEAR = `${CSI}2J`;
const INPUTS_AT_ONCE = 6;

const MOVES = [KEY.up, KEY.down, KEY.left, KEY.right, KEY.enter, ' '];
/** No Q, which would end most runs early. */
const LETTERS = [...'abcdefghijklmnoprstuvwxyzFH0123456789+-=?\t\x7f'];
const FUNCTION_KEYS = ['5~', '6~', '3~', 'H', 'F', 'Z', '11~', '12~', '1;5C'].map(
  (end) => CSI + end,
);
const NOISE = ['山', '👩‍👧', 'é', '\0', CSI, '\x1bO', `${CSI}<0;`, `${CSI}200~`, `${CSI}M !!`];

/** Types, clicks and resizes at random. */
export class TerminalMonkey {
  readonly #terminal: Terminal;
  readonly #chance: Chance;

  constructor(terminal: Terminal, chance: Chance) {
    this.#terminal = terminal;
    this.#chance = chance;
  }

  /** False once the command has given the terminal back. */
  get isPlaying(): boolean {
    return this.#terminal.modes.alternateScreen;
  }

  /** Sends a burst of input, and waits for the repaint that it ends by asking for. */
  async burst(): Promise<void> {
    const terminal = this.#terminal;
    const { between, oneIn } = this.#chance;
    if (oneIn(15)) terminal.resize(between(2, 90), between(1, 30));
    else if (oneIn(4)) terminal.resize(between(50, 180), between(20, 60));
    const from = terminal.output.length;
    const inputs = range(INPUTS_AT_ONCE).map(() => this.#input());
    terminal.type(inputs.join('') + (oneIn(10) ? KEY.escape : '') + REPAINT);
    await expect.poll(() => terminal.output.includes(CLEAR, from) || !this.isPlaying).toBe(true);
  }

  /** Q waits behind all other input, so it shows up a hang. Too small a screen always takes it. */
  async quit(): Promise<void> {
    const terminal = this.#terminal;
    terminal.resize(40, 10);
    await expect.poll(() => /40.10/.test(terminal.text) || !this.isPlaying).toBe(true);
    terminal.type('q');
    // A drawing on the analysis board makes it ask first.
    await expect
      .poll(() => terminal.text.includes('Press again to quit') || !this.isPlaying)
      .toBe(true);
    if (this.isPlaying) terminal.type('q');
  }

  #input(): string {
    const { between, pick } = this.#chance;
    const roll = between(1, 100);
    if (roll <= 30) return pick(MOVES);
    if (roll <= 55) return pick(LETTERS);
    if (roll <= 60) return pick(FUNCTION_KEYS);
    if (roll <= 63) return pick(NOISE);
    const point = this.#point();
    if (roll <= 88) {
      const button = pick(['left', 'left', 'left', 'right', 'middle'] as const);
      return mouseReport('press', point, button) + mouseReport('release', point, button);
    }
    // Any report at all: drags, wheels, lone releases, and places off the screen.
    const column = pick([point.x + 1, point.x + 1, 0, 9999]);
    return `${CSI}<${between(0, 130)};${column};${point.y + 1}${pick(['M', 'm'])}`;
  }

  #point(): Point {
    const { lines } = this.#terminal;
    const { between } = this.#chance;
    const y = between(0, lines.length - 1);
    const indent = Math.max(0, lines[y].search(/\S/));
    return { x: between(indent, Math.max(indent, lines[y].trimEnd().length)), y };
  }
}
