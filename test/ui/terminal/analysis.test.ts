import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputDecoder } from '../../../src/ui/terminal/device/input.ts';
import { freshHome, run } from '../../support/command.ts';
import { Terminal } from '../../support/terminal.ts';

const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

test('a paste comes whole, wherever a read ends', () => {
  const input = `a${pasted('q1\r.F')}b`;
  for (let cut = 0; cut < input.length; cut++) {
    const heard: string[] = [];
    const hear = (what: unknown) => void heard.push(`${what}`);
    const decoder = new InputDecoder({ key: hear, pointer: hear, paste: hear });
    decoder.read(input.slice(0, cut));
    decoder.read(input.slice(cut));
    expect(heard).toEqual(['a', 'q1\r.F', 'b']);
  }
});

test('a position is pasted, proved, drawn on, and dropped as a file', async () => {
  const home = freshHome();
  mkdirSync(home, { recursive: true });
  const file = join(home, 'my position.txt');
  writeFileSync(file, '2x2x1\n..\n11\n');
  const terminal = new Terminal(['analyze'], { home });
  await terminal.waitFor('Paste or drop');
  terminal.type(pasted('5x2x2\r.....\r11211'));
  await terminal.waitFor('There is a move');
  terminal.type('h');
  await terminal.waitFor('Where to look');
  terminal.type('8');
  await terminal.waitFor('8!');
  terminal.type(pasted(`'${file}' `));
  await terminal.waitFor('No cell is provably safe');
  terminal.type('c');
  await terminal.waitFor('#/analysis?board=2x2x1&rows=HH-11');
  terminal.type('q');
  await terminal.exited();
  expect(terminal.output).toContain('\x1b[?2004l');
});

test('without a terminal, it points to solve', async () => {
  const { stderr } = await run(['analyze']);
  expect(stderr).toMatch(/deduce\s+solve/);
});
