import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { ROOM_LIMITS } from '../../src/core/room/limits.ts';
import type { RoomView } from '../../src/core/room/types.ts';
import { parseRecord } from '../../src/games/parse-record.ts';
import { summarize } from '../../src/games/summary.ts';
import { DAY_MS } from '../../src/protocol/days.ts';
import { guestOf, Member, type RoomServer, startRooms } from '../support/rooms.ts';
import { chanceFrom, SEEDS } from './chance.ts';
import { RoomMonkey } from './room-monkey.ts';

const TURNS = 20;
const PLAYERS = 4;
const ROOMS = [
  ['set', 'shared', 'untimed'],
  ['set', 'race', 'puzzle'],
  ['set', 'open race', 'easy'],
  ['mines', 'shared', 'beginner'],
  ['mines', 'race', 'beginner'],
  ['mines', 'open race', 'beginner'],
];

/** A game under way, with its players and one who only watches dealt out between two servers. */
async function gather(servers: RoomServer[], settings: object, seed: string) {
  const host = await Member.open(await guestOf(servers[0], 'Host'), settings);
  const members = [host, host.spectator];
  for (const _ of range(PLAYERS - 1))
    members.push(await host.bring(await guestOf(servers[0], 'Guest')));
  await host.ask('startRound');
  servers[0].clock.now += ROOM_LIMITS.countdownMs;
  return members.map(
    (member, index) => new RoomMonkey(member.at(servers[index % 2]), chanceFrom(seed, index)),
  );
}

/** Whatever anyone was doing, this is long enough for their game to be over. */
async function waitOutGame(servers: RoomServer[], monkeys: RoomMonkey[], leftMs: number) {
  for (const monkey of monkeys) await monkey.follow();
  const isOver = async () => {
    await servers[0].skip(leftMs);
    return (await monkeys[0].member.look()).phase === 'over';
  };
  await expect.poll(isOver).toBe(true);
  // A skip makes the other server's followers seem away, and so it must bring them back.
  await servers[1].skip(0);
}

/** What a view says to everyone alike. */
const commonTo = ({ you, view, play, ...common }: RoomView) => common;

function expectNoGap({ players }: RoomView): void {
  const places = players.flatMap(({ place }) => place ?? []);
  const byThoseAhead = places.map((place) => places.filter((other) => other < place).length + 1);
  expect(places).toEqual(byThoseAhead);
}

describe.each(SEEDS)('seed %i', (seed) => {
  test.each(ROOMS)('all agree after random commands in %s, %s', async (game, mode, level) => {
    const chance = chanceFrom(game, mode, seed);
    const first = await startRooms();
    const servers = [first, await first.another()];
    const isOpen = mode === 'open race';
    const timing = isOpen ? { mode: 'race', closesAt: first.clock.now + DAY_MS / 4 } : { mode };
    const monkeys = await gather(servers, { game, level, ...timing }, `${game} ${mode} ${seed}`);
    for (const monkey of monkeys) await monkey.follow();

    for (const _ of range(TURNS)) {
      await Promise.all(monkeys.map((monkey) => monkey.act()));
      if (chance.oneIn(2)) await chance.pick(servers).skip(chance.between(0, 4000));
    }
    expect(monkeys.some(({ movesTaken }) => movesTaken > 0)).toBe(true);
    await waitOutGame(servers, monkeys, isOpen ? DAY_MS / 4 : ROOM_LIMITS.idleMs);

    // A server that has seen none of it has only the stored events to go by.
    const newcomer = await first.another();
    await vi.waitFor(
      async () => {
        for (const { rooms } of servers) await rooms.poll();
        for (const { member, stream } of monkeys)
          expect(stream.view).toEqual(await member.at(newcomer).look());
      },
      { timeout: 20_000, interval: 15 },
    );

    const last = monkeys[0].stream.view;
    for (const { stream } of monkeys) {
      expect(commonTo(stream.view)).toEqual(commonTo(last));
      const seqs = stream.views.map(({ seq }) => seq);
      expect(seqs).toEqual([...new Set(seqs)].sort((one, other) => one - other));
      for (const view of stream.views) expectNoGap(view);
    }
    for (const { id, place, score } of last.players.filter(({ place }) => place !== null)) {
      const { record } = await monkeys[0].member.ask(
        'roomRecord',
        {},
        { round: last.round, player: id },
      );
      const { room } = summarize(parseRecord(record)).record;
      expect(room.players).toContainEqual(expect.objectContaining({ id, place, score }));
    }
    expect([first, servers[1], newcomer].flatMap(({ logged }) => logged).join()).not.toContain(
      'failed',
    );
  });
});
