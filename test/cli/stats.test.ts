import { expect, test } from 'vitest';
import { homeWith, THREE_PUZZLES } from '../history/histories.ts';
import { run } from '../support/command.ts';
import { minesRecord } from '../support/records.ts';

test('an empty history says so', async () => {
  expect(await run(['stats'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('No games yet'),
  });
  expect((await run(['stats', '--json'])).stdout).toBe('[]\n');
});

test('imported games keep their records, in JSON and in words', async () => {
  const home = await homeWith(...THREE_PUZZLES, minesRecord({ outcome: 'lost' }));
  expect(JSON.parse((await run(['stats', '--json'], { home })).stdout)).toMatchObject([
    { game: 'mines', level: 'easy', deal: 'opening', played: 1, won: 0, bestMs: null },
    { game: 'set', level: 'puzzle', played: 3, won: 3, bestMs: 6000, medianSetMs: 2000 },
  ]);
  const { stdout } = await run(['stats'], { home });
  expect(stdout).toContain('Best time: 6.000 s   Average time: 16.000 s   Median time: 12.000 s');
  expect(stdout).toMatch(/Recent form: \.-\^\n.*won in 30\.000 s\n.*won in 12\.000 s/);
});
