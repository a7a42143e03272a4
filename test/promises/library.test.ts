// The library and its manual, as someone who has installed the package meets them.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReplay, review } from '../../src/games/mines/index.ts';
import { run } from '../support/command.ts';
import { projectWithLibrary } from '../support/installed.ts';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const MANUAL = readFileSync('docs/library.md', 'utf8');
const EXAMPLES = [...MANUAL.matchAll(/```js\n(.*?)\n```/gs)].map(([, code]) => code);

test("the manual's examples run with only the runtime dependencies", () => {
  const cwd = projectWithLibrary();
  const printed = EXAMPLES.map((code) => {
    const args = ['--input-type=module', '--eval', code];
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    expect(stderr).toBe('');
    return stdout;
  });
  const promised = EXAMPLES.flatMap((code) => [...code.matchAll(/console\.log.*\/\/ (.*)/g)]);
  expect(printed.join('').replace(/\s/g, '')).toBe(promised.map(([, text]) => text).join(''));
});

test('the types need no dev dependency', () => {
  const cwd = projectWithLibrary();
  const lines = ['', '/mines', '/set'].map(
    (part, index) => `export * as part${index} from 'deduce-games${part}';`,
  );
  writeFileSync(join(cwd, 'all.mts'), lines.join('\n'));
  const flags =
    '--noEmit --strict --skipDefaultLibCheck --module nodenext --lib es2023 all.mts'.split(' ');
  const { stdout, status } = spawnSync(process.execPath, [TSC, ...flags], { cwd });
  expect([`${stdout}`, status]).toEqual(['', 0]);
});

test("the manual's bot has ten lines and wins, and its game is reviewed alike both ways", async () => {
  const cwd = projectWithLibrary();
  const bot = EXAMPLES.find((code) => code.startsWith('// bot.mjs')) ?? '';
  expect(bot.split('\n')).toHaveLength(10);
  writeFileSync(join(cwd, 'bot.mjs'), bot);
  const flags = '--level easy --deal no-guess --games 5 --jobs 1 --seed manual --record game.json';
  const played = await run(['autoplay', '--bot', 'bot.mjs', '--json', ...flags.split(' ')], {
    cwd,
  });
  expect(JSON.parse(played.stdout)).toMatchObject({ games: 5, wins: 5, ours: { wins: 5 } });

  const { stdout } = await run(['review', 'game.json', '--json'], { cwd });
  const record = readReplay(readFileSync(join(cwd, 'game.json')));
  expect(review(record)).toStrictEqual(JSON.parse(stdout));
});
