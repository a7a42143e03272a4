import { expect, test } from 'vitest';
import { freshHome, run } from '../support/command.ts';
import { minesRecord } from '../support/records.ts';
import { Terminal } from '../support/terminal.ts';

const NARROW = { columns: 30, rows: 100 };
/** The timeline is drawn to fit, so its dashes are no word. */
const wordsOf = (text: string) => text.match(/[^\s-]+/g);

test('a terminal gets whole words, and JSON on one line', async () => {
  const home = freshHome();
  await run(['import', '-'], { home, input: JSON.stringify(minesRecord({ outcome: 'lost' })) });
  for (const args of [['review', 'last'], ['stats'], ['review', 'nothing']]) {
    const terminal = new Terminal(args, { home, ...NARROW });
    const { stdout, stderr } = await run(args, { home });
    const piped = stdout + stderr;
    expect(piped).toMatch(/.{31}/);
    await expect.poll(() => wordsOf(terminal.text)).toEqual(wordsOf(piped));
  }

  const json = ['review', 'last', '--json'];
  const terminal = new Terminal(json, { home, ...NARROW });
  const { stdout } = await run(json, { home });
  await expect.poll(() => terminal.output).toContain(stdout.trim());
});

test('the prompt wraps its sentences and its questions', async () => {
  const terminal = new Terminal(['mines', '--level', 'tiny', '--prompt'], NARROW);
  await terminal.waitFor('Tile to open, or F and a tile\nto flag >');
  terminal.type('help\r');
  await terminal.waitFor(/Open every cell that is not a\nmine\./);
});
