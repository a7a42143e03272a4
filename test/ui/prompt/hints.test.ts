import { expect, test } from 'vitest';
import { converse, freshHome, run } from '../../support/command.ts';
import { seededMines } from '../../support/seeded.ts';

const { args, mines, safe } = seededMines('medium', 'no-guess', 0);
const fatalTile = mines[0] + 1;

async function played(commandLine: string[], input: string) {
  const home = freshHome();
  const { stdout } = await run(commandLine, { home, input });
  return { stdout, game: JSON.parse((await run(['history', '--json'], { home })).stdout) };
}

test('hints alone win a no-guess game', async () => {
  const game = await converse(seededMines('small', 'no-guess', 0).args);
  let turn = await game.answer('1');
  let hints = 0;
  for (; !turn.includes('Play again'); hints++) {
    const [, tile] = /Hint: Tile (\d+) is safe\. \w/.exec(await game.answer('h')) ?? [];
    expect(tile).toBeDefined();
    turn = await game.answer(tile);
  }
  expect(turn).toContain('You win');
  expect(hints).toBeGreaterThan(0);
});

test.each([
  ['h', /Hint: Tile \d+ is safe/],
  ['o', /chance of a mine, in percent/],
])('%s marks the game assisted', async (line, help) => {
  const { stdout, game } = await played(args, `1\n${line}\n${fatalTile}\n`);
  expect(stdout).toMatch(help);
  expect(game.assisted).toBe(true);
});

test('asking before the first tile gives nothing away, and does not count', async () => {
  const { stdout, game } = await played(args, `h\no\n1\n${fatalTile}\n`);
  expect(stdout).toContain('the first is never a mine');
  expect(game.assisted).toBe(false);
});

test('a loss tells of a cell that was safe', async () => {
  const { stdout } = await run(args, { input: `1\n${fatalTile}\n` });
  const [, tile] = /There was a safe cell: tile (\d+)\. \w/.exec(stdout) ?? [];
  expect(safe).toContain(Number(tile) - 1);
  expect(stdout).toContain(`${tile}]+`);
});

test("the board marks a hint's tiles, for that turn alone", async () => {
  const game = await converse(args);
  await game.answer('1');
  const turn = await game.answer('h');
  const [, tile] = /Hint: Tile (\d+) is safe/.exec(turn) ?? [];
  expect(turn).toContain(`${tile}]+`);
  expect(turn).toMatch(/ \dA\s.*^Key: +A .*\+ safe/ms);
  expect(await game.answer(tile)).not.toContain('Key:');
});

test('a size that is too dense says so at once, and is recorded as an opening', async () => {
  const dense = 'mines --size 30x30 --mines 700 --deal no-guess --seed a'.split(' ');
  const { stdout, game } = await played(dense, '1\ngive up\n');
  const [, afterFirstTile] = stdout.split('> ');
  expect(afterFirstTile).toContain('may need a guess');
  expect(game.variant).toBe('opening');
});

test('help in a lesson says how to read the board and how to answer', async () => {
  const { stdout } = await run(['learn', 'safe-cells'], { input: '?\n' });
  expect(stdout).toMatch(/\[7\] is covered tile 7.*C7 chords it.*keeps your place/);
});
