import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { converse, freshHome, run } from '../support/command.ts';
import { startRooms } from '../support/rooms.ts';

const NEW = ['room', 'new', '--game', 'set', '--mode', 'shared'];
const linkIn = (text: string) => /^Link: (\S+)$/m.exec(text)[1];

test('a script opens a room with no name, and it is served until the input ends', async () => {
  const home = freshHome();
  const host = await converse([...NEW, '--host', '127.0.0.2', '--port', '0'], { home });
  expect(host.opening).toMatch(/^Code: (\w+)\nLink: http:\/\/127\.0\.0\.2:\d+\/#\/room\/\1\n/);
  expect(host.opening).toMatch(/this machine only[^█]*stops the room for everyone/);
  const link = linkIn(host.opening);

  const friend = await converse(['room', 'join', link]);
  expect(friend.opening).toMatch(/Your name > $/);
  expect(await friend.answer('Ben')).toContain('Waiting for Host to start.');
  await host.heard('Ben joined.');
  expect(await host.end()).toMatchObject({ code: 0, stderr: '' });
  await friend.heard('Reconnecting');

  const back = await converse(['room', 'join', link], { home });
  expect(back.opening).toMatch(/Host \(you, host\)\nBen/);
  expect((await friend.end()).code).toBe(0);
});

test('on a joined leaderboard the room lives there, and its code is enough', async () => {
  const { url } = await startRooms();
  const home = freshHome();
  await run(['leaderboard', 'join', url, '--name', 'Ana'], { home });
  const { stdout } = await run([...NEW, '--variant', 'ultra'], { home });
  const [server, code] = linkIn(stdout).split('#/room/');
  expect(server).toBe(url);
  expect(readdirSync(home)).not.toContain('rooms');
  const watching = await run(['room', 'join', code.toLowerCase(), '--watch'], { home });
  expect(watching.stdout).toMatch(/Set, One table, Ultra.*Ana.*Type join or leave/s);
});

test.each([
  ['room new --game set', '--mode'],
  ['room new --game mines --mode race --level huge', 'The level of Minesweeper is easy'],
  ['room new --game mines --mode race --variant ultra', 'no variants'],
  ['room new --game set --mode shared --variant memory', 'Race instead'],
  ['room new --game set --mode race --host=', 'Use an address'],
  ['room join ABCDEFG', 'Use its link'],
  ['mines --against hard --seed 1', 'cannot be used with'],
])('%s is refused, and starts no server', async (args, cause) => {
  const home = freshHome();
  const { code, stderr } = await run(args.split(' '), { home });
  expect([code, readdirSync(home).includes('rooms')]).toEqual([2, false]);
  expect(stderr).toContain(cause);
});
