import { expect, test } from 'vitest';
import { homeWith } from '../history/histories.ts';
import { freshHome, run } from '../support/command.ts';
import { minesRecord, setRecord } from '../support/records.ts';
import { foreignRecord } from '../support/replays.ts';
import { describeWithSamples, readSample, samplePath } from '../support/samples.ts';

async function jsonLines(home: string, ...args: string[]) {
  const { stdout } = await run([...args, '--json'], { home });
  return stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
}

const GAMES = [
  foreignRecord('=Ann', { id: 'abcd-1', msPerMove: 100 }),
  foreignRecord('Bob', { id: 'abcd-2', msPerMove: 900 }),
  minesRecord({ id: 'lost', outcome: 'lost', msPerMove: 10 }),
  setRecord({ id: 'cards', level: 'puzzle', msPerMove: 60_000 }),
];

test('history filters, sorts and limits, and gives the numbers of each game', async () => {
  const home = await homeWith(...GAMES);
  const idsOf = async (...flags: string[]) =>
    (await jsonLines(home, 'history', ...flags)).map(({ id }) => id);
  expect(await idsOf('--sort', 'timeMs')).toEqual(['abcd-1', 'abcd-2', 'cards', 'lost']);
  expect(
    await idsOf('--level', 'easy', '--outcome', 'won', '--sort', 'bbbvPerSecond', '--reverse'),
  ).toEqual(['abcd-2', 'abcd-1']);
  const [fastest] = await jsonLines(
    home,
    'history',
    '--whose',
    'imported',
    '--sort',
    'time',
    '--limit',
    '1',
  );
  expect(fastest).toMatchObject({
    player: '=Ann',
    bbbvPerSecond: fastest.bbbv / (fastest.timeMs / 1000),
  });
  expect(await jsonLines(home, 'history', '--game', 'set')).toMatchObject([
    { bbbv: null, efficiency: null, player: null },
  ]);
  expect((await run(['history', '--csv'], { home })).stdout).toMatch(
    /bbbv,bbbvPerSecond,efficiency,setMs,player\n.*,'=Ann\n/s,
  );
  for (const flags of [
    ['--sort', 'height'],
    ['--level', 'impossible'],
  ])
    expect(await run(['history', ...flags], { home })).toMatchObject({ code: 2, stdout: '' });
});

test('a game is named by the start of its id, and a doubtful name deletes nothing', async () => {
  const home = await homeWith(...GAMES);
  expect((await run(['review', 'card'], { home })).stdout).toContain('Set, Puzzle');
  for (const ids of [['abcd'], ['lost', 'nothing'], ['c']])
    expect((await run(['forget', ...ids], { home })).code).toBe(2);
  expect((await run(['forget', 'card', 'abcd-1'], { home })).stdout).toBe(
    'Deleted 2 games: cards, abcd-1\n',
  );
  expect((await jsonLines(home, 'history')).map(({ id }) => id).sort()).toEqual(['abcd-2', 'lost']);
});

test('names can be claimed and given back, by a flag or at the prompt', async () => {
  const home = await homeWith(...GAMES.slice(0, 2));
  const own = async () =>
    (await jsonLines(home, 'names')).filter(({ isOwn }) => isOwn).map(({ name }) => name);
  expect((await run(['stats'], { home })).stdout).toContain('which names in them are yours');
  expect((await run(['names', '--mine', 'Eve'], { home })).code).toBe(2);
  await run(['names', '--mine', 'Bob'], { home });
  expect(await jsonLines(home, 'progress')).toMatchObject([
    { games: 1, bestMs: GAMES[1].elapsedMs },
  ]);
  const { stdout } = await run(['--prompt'], { home, input: 'p\nn\n7\n1\np\n1\nq\n' });
  expect(stdout).toMatch(
    /Type numbers from 1 to 2.*Counted as yours: 1 game.*Where the time goes.*By year/s,
  );
  expect(await own()).toEqual(['=Ann']);
});

describeWithSamples("one player's archive", () => {
  test('counts as theirs with --mine, and shows their progress', async () => {
    const home = freshHome();
    const expected = Object.entries<{ timeMs: number }>(
      JSON.parse(`${readSample('archive', 'expected.json')}`),
    );
    const times = expected
      .filter(([file]) => file.startsWith('expert'))
      .map(([, { timeMs }]) => timeMs);
    expect((await run(['import', '--mine', samplePath('archive')], { home })).code).toBe(0);
    const [progress] = await jsonLines(home, 'progress', '--game', 'mines', '--level', 'expert');
    expect(progress).toMatchObject({
      games: times.length,
      bestMs: Math.min(...times),
      winRate: null,
    });
    expect(progress.months[0].month).toMatch(/^20(19|20)-\d\d$/);
    expect(progress.advice).toHaveLength(3);
    const { stdout } = await run(['progress', '--level', 'expert'], { home });
    const [, command = '', move] = /deduce (replay \w+ --move (\d+))/.exec(stdout) ?? [];
    expect((await run(command.split(' '), { home })).stdout).toMatch(
      new RegExp(`move ${move} of`, 'i'),
    );
    const medianOf = (name: string) =>
      progress.techniques.find(({ technique }) => technique === name).medianMs;
    expect(medianOf('1-2')).toBeGreaterThan(medianOf('all-safe'));
  });
});
