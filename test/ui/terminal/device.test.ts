import { describe, expect, test } from 'vitest';
import { whyNoMouse } from '../../../src/ui/terminal/device/capabilities.ts';
import { FRAME_END, FRAME_START } from '../../../src/ui/terminal/device/tty.ts';
import { seededMines, seededSet } from '../../support/seeded.ts';
import { KEY, Terminal, type TerminalOptions } from '../../support/terminal.ts';
import { flagsLeft } from './board.ts';

const CRASH = new URL('../../support/crash.js', import.meta.url).href;
const { args } = seededMines('easy', 'opening', 0);

describe.each([
  {
    name: 'Minesweeper',
    withoutUnicode: { LANG: 'C' },
    args,
    move: 'f',
    before: flagsLeft(10),
    after: flagsLeft(9),
  },
  {
    name: 'Set',
    withoutUnicode: { TERM: 'linux' },
    args: seededSet('untimed').args,
    move: 'h',
    before: /Hints\s+5/,
    after: /Hints\s+4/,
  },
])('$name', ({ args, withoutUnicode, move, before, after }) => {
  async function playAMove(options?: TerminalOptions) {
    const terminal = new Terminal(args, options);
    await terminal.waitFor(before);
    terminal.type(move);
    await terminal.waitFor(after);
    return terminal;
  }

  test('draws in colour and in whole frames, and survives shrinking to 1×1', async () => {
    const terminal = await playAMove();
    expect(terminal.hasColour).toBe(true);
    const { output } = terminal;
    const frames = output.slice(0, output.lastIndexOf(FRAME_END)).split(FRAME_END);
    expect(frames.length).toBeGreaterThan(1);
    for (const frame of frames.slice(1)) expect(frame.lastIndexOf(FRAME_START)).toBe(0);

    terminal.resize(45, 10);
    await terminal.waitFor(/needs \d+×\d+/);
    for (const [columns, rows] of [
      [10, 3],
      [1, 1],
      [200, 2],
      [140, 45],
      [80, 24],
    ]) {
      const written = terminal.output.length;
      terminal.resize(columns, rows);
      await expect.poll(() => terminal.output.length).toBeGreaterThan(written);
    }
    await terminal.waitFor(new RegExp(`Paused|${after.source}`));
    if (terminal.text.includes('Paused')) terminal.type('p');
    await terminal.waitFor(after);
  });

  test('is pure ASCII where Unicode cannot be shown', async () => {
    const terminal = await playAMove({ env: withoutUnicode });
    terminal.type('xx');
    await terminal.waitFor('You gave up');
    expect(terminal.output.match(/\P{ASCII}/gu)).toBeNull();
  });

  test('has no colour when NO_COLOR is set', async () => {
    expect((await playAMove({ env: { NO_COLOR: '1' } })).hasColour).toBe(false);
  });
});

describe('the terminal is put back', () => {
  async function takenTerminal(options?: TerminalOptions) {
    const terminal = new Terminal(args, options);
    await terminal.waitFor(flagsLeft(10));
    expect(terminal.modes).toEqual({
      alternateScreen: true,
      cursor: false,
      mouse: true,
      sgrMouse: true,
    });
    return terminal;
  }

  async function expectRestored(terminal: Terminal) {
    expect(terminal.modes).toEqual({
      alternateScreen: false,
      cursor: true,
      mouse: false,
      sgrMouse: false,
    });
    // A terminal left in raw mode would not echo.
    terminal.type('typed afterwards');
    await terminal.waitFor('typed afterwards');
    expect(terminal.hasColour).toBe(false);
  }

  test.each([
    ['Q', 'q'],
    ['Ctrl+C', KEY.ctrlC],
  ])('after %s', async (_, key) => {
    const terminal = await takenTerminal();
    terminal.type(key);
    expect(await terminal.exited()).toEqual({ code: 0, signal: null });
    await expectRestored(terminal);
  });

  const withSignals = test.skipIf(process.platform === 'win32');

  withSignals('after SIGTERM', async () => {
    const terminal = await takenTerminal();
    terminal.signal('SIGTERM');
    expect(await terminal.exited()).toEqual({ code: null, signal: 'SIGTERM' });
    await expectRestored(terminal);
  });

  withSignals('after a crash, whose cause stays on the screen', async () => {
    const terminal = await takenTerminal({ nodeFlags: ['--import', CRASH] });
    terminal.signal('SIGUSR2');
    expect(await terminal.exited()).toEqual({ code: 1, signal: null });
    expect(terminal.text.trim()).toBe('deduce: a planted fault');
    await expectRestored(terminal);
  });
});

test("with no alternate screen, the shell's prompt comes under the last frame", async () => {
  const terminal = new Terminal(args, { hasAlternateScreen: false });
  await terminal.waitFor(flagsLeft(10));
  terminal.type('q');
  await terminal.exited();
  expect([terminal.cursor, terminal.lines.at(-1).trim()]).toEqual([{ x: 0, y: 23 }, '']);
});

test.each([
  ['win32', '20.20.2', true],
  ['win32', '22.17.0', false],
  ['win32', '24.1.0', true],
  ['win32', '25.0.0', false],
  ['linux', '20.20.2', false],
])('on %s with Node %s, whether the mouse is said not to work is %s', (platform, node, isSaid) => {
  expect(whyNoMouse(platform, node) !== undefined).toBe(isSaid);
});
