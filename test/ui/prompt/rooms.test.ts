import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOM_LIMITS } from '../../../src/core/room/limits.ts';
import { cardsIn } from '../../../src/games/set/variants/finds.ts';
import { meantMove } from '../../../src/ui/prompt/set/meant-move.ts';
import { cardsOf } from '../../support/cards.ts';
import { converse, freshHome, run } from '../../support/command.ts';
import { claimIn, guestOf, Member, startRooms, takeAllSets } from '../../support/rooms.ts';

const numbersIn = (room) =>
  claimIn(room)
    .cards.map((card) => cardsIn(room.view).indexOf(card) + 1)
    .join(' ');

/** Ann plays by plain requests, and Ben at the prompt. */
async function roomOf(settings?: object) {
  const server = await startRooms();
  const ann = await Member.open(await guestOf(server, 'Ann'), settings);
  const cwd = freshHome();
  const link = `${server.url}#/room/${ann.code}`;
  const home = freshHome();
  const ben = await converse(['room', 'join', link, '--name', 'Ben'], { cwd, home });
  await ann.ask('startRound');
  await server.skip(ROOM_LIMITS.countdownMs);
  await ben.heard('Scores: Ann (0), Ben (0).');
  return { ann, ben, cwd, home };
}

test('a table of Set: news, stale numbers, the result, and the host’s CSV', async () => {
  const { ann, ben, cwd, home } = await roomOf();
  const before = await ann.look();
  await ann.move(claimIn(before));
  await ben.heard(/Ann found a set: (one|two|three) .*\n 1\. .*Sets: 1\n/s);
  await ben.answer(numbersIn(before));
  await ben.heard('Ann was quicker.');
  expect((await ann.look()).players[1]).not.toHaveProperty('lockedUntil');

  await ben.answer(numbersIn(await ann.look()));
  await ben.heard('Scores: Ann (1), Ben (1).');
  await takeAllSets(ann);
  const told = await ben.heard(
    /Ann wins! You came 2nd\.\n1st Ann .*\n2nd Ben \(you\) {2}Sets: 1 .*Accuracy: 100%/,
  );
  expect(told.match(/Ann found a set/g).length).toBeLessThan((await ann.look()).players[0].score);
  expect(await ben.answer('1')).toContain('is not a command here');

  await ann.ask('leaveRoom');
  await ben.heard('You are the host now.');
  writeFileSync(join(cwd, `room-${ann.code}.csv`), 'earlier');
  await ben.answer('results');
  await ben.heard(`room-${ann.code}-2.csv`);
  expect(readFileSync(join(cwd, `room-${ann.code}-2.csv`), 'utf8')).toMatch(/^Ben,/m);
  expect(await ben.end()).toMatchObject({ code: 0, stderr: '' });
  expect((await run(['stats'], { home })).stdout).toMatch(/^Played together\n.*Set, Untimed/);
});

test('co-op: others’ moves take a line, and a flag that is news is not lifted', async () => {
  const { ann, ben } = await roomOf({ game: 'mines', level: 'expert' });
  await ann.move({ type: 'open', cell: (await ann.look()).view.start });
  const cell = (await ann.look()).view.tiles.indexOf('.');
  await ann.move({ type: 'flag', cell });
  await ben.heard(`Flagged: Ann tile ${cell + 1}. Enter shows the board.`);
  await ben.answer(`f${cell + 1}`);
  await ben.heard(new RegExp(`Flags: Ann tile ${cell + 1}\\..*so nothing was done`, 's'));
  expect((await ann.look()).players[0].marks.flags).toEqual([cell]);
  const help = await ben.answer('?');
  expect(help).toMatch(/Open every cell.*Co-op: one board for all/s);
  expect(help).not.toContain('a hint');

  expect(await ben.answer('give up')).toContain('play on without you. Really give up?');
  await ben.answer('n');
  expect((await ann.look()).players[1].status).toBe('playing');
  await ben.answer('give up');
  await ben.answer('y');
  await ben.heard('You gave up.');
});

test('numbers that are a set on no table shown, and name changed cards, claim nothing', () => {
  const on = (digits: string) => {
    const cards = cardsOf(digits);
    return { table: { table: cards }, move: { type: 'claim', cards } };
  };
  const [wrong, otherWrong, right] = ['0000 0001 0010', '0000 0001 0011', '0000 0001 0002'].map(on);
  expect(meantMove([wrong, otherWrong])).toContain('nothing was claimed');
  expect(meantMove([wrong, wrong])).toBe(wrong.move);
  expect(meantMove([right, wrong])).toBe(right.move);
  expect(meantMove([wrong, right])).toBe(right.move);
});

test('around one screen, a claim follows a key, and the end of the input saves the game', async () => {
  const home = freshHome();
  const input = ['t', 'around', '2', 'Ann', '', '1 2 3', 'n 1 2 3'].join('\n');
  const { code, stdout } = await run([], { home, input });
  expect(code).toBe(0);
  expect(stdout).toMatch(/Ann calls with n.*own button or key first.*Ann (found|claimed)/s);
  expect((await run([], { home, input: 't\n1\n' })).stdout).toMatch(
    /Scores: Ann \(\d\), Player 2 \(0\)/,
  );
});
