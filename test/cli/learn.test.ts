import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshHome, run } from '../support/command.ts';
import { minesRecord, setRecord } from '../support/records.ts';

const linesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const FRESH = ['drills', '--technique', '1-2', '--count', '5', '--seed', 'seed', '--json'];

test('fresh drills follow their seed, and `solve` agrees with their answers', async () => {
  const { stdout } = await run(FRESH);
  expect((await run(FRESH)).stdout).toBe(stdout);
  const drills = linesOf(stdout);
  expect(drills).toMatchObject(Array(5).fill({ game: 'mines', technique: '1-2', from: null }));
  const input = drills.map(({ position }) => JSON.stringify(position)).join('\n');
  const solved = linesOf((await run(['solve', '-', '--json'], { input })).stdout);
  expect(solved.map(({ safe }) => safe)).toEqual(drills.map(({ answers }) => answers));
});

test('games already in the history yield drills, which the home screen counts', async () => {
  const home = freshHome();
  const records = [
    minesRecord({ id: 'lost', outcome: 'lost' }),
    setRecord({ id: 'won', wrongSets: 1 }),
  ];
  await run(['import', '-'], {
    home,
    input: records.map((each) => JSON.stringify(each)).join('\n'),
  });
  const drills = linesOf((await run(['drills', '--json'], { home })).stdout);
  expect(drills.map(({ from }) => from)).toContain('won');
  expect((await run(['--prompt'], { home })).stdout).toMatch(
    new RegExp(`Learn +${drills.length} drills? due`),
  );

  const trained = await run(['train', '--game', 'set'], { home, input: '1 2 3\n' });
  expect(trained.stdout).toMatch(/From your game of.*(Right|Not that)\./s);
  const file = join(home, 'all.jsonl');
  expect((await run(['export', file], { home })).stderr).toContain('your lessons and drills');
  await run(['export', '--learning', file], { home });
  expect((await run(['import', file])).stdout).toBe(
    'Imported 2 games and 1 attempt at lessons and drills.\n',
  );
});

test('the lessons are listed, and an unknown lesson or technique is refused with the known ones', async () => {
  const lessons = linesOf((await run(['learn', '--list', '--json'])).stdout);
  expect(new Set(lessons.map(({ game, done }) => `${game} ${done}`))).toEqual(
    new Set(['mines false', 'set false']),
  );
  expect(await run(['learn', 'chess'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(lessons[0].id),
  });
  expect(await run(['train', '--technique', '2-3'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('1-2-2-1'),
  });
});
