import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshHome, run } from '../../support/command.ts';

const autoplay = (flags: string, ...more: string[]) =>
  run(['autoplay', ...flags.split(' '), ...more]);

test('a seed gives the same wins with any number of threads', async () => {
  const results = [];
  for (const jobs of [1, 3]) {
    const { stdout, stderr } = await autoplay(
      `--level expert --games 100 --seed test --jobs ${jobs} --json`,
    );
    expect(stderr).toBe('');
    results.push(JSON.parse(stdout));
  }
  expect(results[0]).toMatchObject({
    games: 100,
    wins: results[1].wins,
    cpuMs: expect.any(Number),
  });
  expect(results[0].wins).toBeGreaterThan(25);
});

test('one of its games is written as a record, in which no guess was needless', async () => {
  const file = join(freshHome(), 'game.json');
  const { stdout } = await autoplay('--level expert --games 3 --game 3 --seed test --record', file);
  expect(stdout).toMatch(/of 3 games: [\d.]+%, with a 95% interval of [\d.]+% to [\d.]+%/);
  const { moves } = JSON.parse((await run(['review', file, '--json'])).stdout);
  const verdicts = new Set(moves.map(({ verdict }) => verdict));
  expect(['first', 'safe', 'forced']).toEqual(expect.arrayContaining([...verdicts]));
  expect(moves.filter(({ better }) => better)).toEqual([]);
});
