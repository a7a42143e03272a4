import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshHome, run } from '../../support/command.ts';

const autoplay = (flags: string, ...more: string[]) =>
  run(['autoplay', ...flags.split(' '), ...more]);

test('a seed gives the same wins with any number of threads', async () => {
  const results = [];
  for (const jobs of [1, 3]) {
    const { stdout, stderr } = await autoplay(
      `--level expert --games 40 --seed test --jobs ${jobs} --json`,
    );
    expect(stderr).toBe('');
    results.push(JSON.parse(stdout));
  }
  expect(results[0]).toMatchObject({
    games: 40,
    wins: results[1].wins,
    cpuMs: expect.any(Number),
  });
  expect(results[0].wins).toBeGreaterThan(8);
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

test('an estimate is the same with any number of threads, and counts no wins', async () => {
  const flags = '--level expert --games 12 --seed test --estimate --json --jobs';
  const [one, three] = await Promise.all([autoplay(flags, '1'), autoplay(flags, '3')]);
  const { cpuMs, ...figures } = JSON.parse(one.stdout);
  expect(cpuMs).toBeGreaterThan(0);
  expect(Object.keys(figures)).toEqual(['games', 'winRate', 'interval', 'seed']);
  expect(JSON.parse(three.stdout)).toMatchObject(figures);
});

test('two players on the same deals are told apart more finely than either is measured', async () => {
  const flags = '--level expert --games 40 --jobs 1 --seed test --estimate --against uncorrected';
  const [json, text] = await Promise.all([autoplay(flags, '--json'), autoplay(flags)]);
  const { winRate, interval, against, difference } = JSON.parse(json.stdout);
  const widthOf = ([low, high]) => high - low;
  expect(against).toMatchObject({ player: 'uncorrected', games: 40 });
  expect(difference.winRate).not.toBe(0);
  expect(difference.winRate).toBeCloseTo(winRate - against.winRate, 9);
  expect(widthOf(difference.interval)).toBeLessThan(widthOf(interval));
  expect(text.stdout).toMatch(/without its learned correction\s+Estimated from 40 games.*points/s);
});

test.each([
  ['--estimate --deal no-guess', '--estimate needs mines laid at random'],
  ['--against nobody.mjs', 'nobody.mjs: there is no such file'],
])('%s is refused', async (flags, cause) => {
  const { code, stderr } = await autoplay(`--level easy ${flags}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
