import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { ROOM_LIMITS } from '../../../src/core/room/limits.ts';
import { definitionOf } from '../../../src/games/registry.ts';
import type { Database } from '../../../src/server/database/store.ts';
import { SEEDS } from '../../stress/chance.ts';
import { Device } from '../../support/api.ts';
import { describeOnPostgres, freshPostgres, freshSqlite } from '../../support/databases.ts';
import { openLeaderboard, startServe } from '../../support/leaderboard.ts';
import { guestOf, Member, storedEvents } from '../../support/rooms.ts';
import { CrowdClient } from './crowd.ts';

const PLAYERS = 3;
const ROOMS = [
  { game: 'set', mode: 'shared', level: 'untimed' },
  { game: 'set', mode: 'race', level: 'puzzle' },
  { game: 'mines', mode: 'shared', level: 'beginner' },
  { game: 'mines', mode: 'race', level: 'beginner' },
];

/** A server that its callers find again after it has been killed and started anew. */
async function killable(database: string) {
  const start = () => startServe(['--database', database]);
  let running = await start();
  const fetch = (path, init) => running.fetch(path, init);
  return {
    fetch,
    guest: new Device(fetch),
    async kill() {
      await running.stop('SIGKILL');
      expect(running.output.stderr).not.toContain('failed');
      running = await start();
    },
  };
}

/** Its players are dealt out among the servers, and its last client only watches. */
async function gather(servers, { db, guest }, settings: object, seed: string) {
  const host = await Member.open(await guestOf({ guest }, 'Player'), settings);
  const seated = [host];
  for (const _ of range(PLAYERS - 1))
    seated.push(await host.bring(await guestOf({ guest }, 'Player')));
  await host.ask('startRound');
  const { deal } = (await storedEvents(db, host.code)).find(({ type }) => type === 'started');
  const clients = [...seated, host.spectator].map(
    (member, index) =>
      new CrowdClient(member.at(servers[index % servers.length]), `${seed} ${index}`),
  );
  return { clients, mines: deal.mines };
}

async function expectAgreement(db: Database, clients: CrowdClient[]) {
  const events = await storedEvents(db, clients[0].member.code);
  for (const [index, { member, stream, answers }] of clients.entries()) {
    const room = await member.look();
    await stream.reaches(room.seq);
    expect(stream.views.find(({ seq }) => seq === room.seq)).toEqual(room);
    const seqs = stream.views.map(({ seq }) => seq);
    expect(seqs).toEqual(range(seqs.length).map((step) => seqs[0] + step));
    if (room.you === null) continue;

    // Each move was judged once, and every answer to it was that judgement.
    const judged = events.filter(({ by, id }) => by === index + 1 && id !== undefined);
    expect(judged.map(({ id }) => id).sort()).toEqual([...answers.keys()].sort());
    for (const { id, refusal = null } of judged) {
      expect(new Set(answers.get(id))).toEqual(new Set([refusal]));
    }

    const { record } = await member.ask('roomRecord', {}, { round: 1, player: room.you });
    const own = record.log.filter(({ by = room.you }) => by === room.you);
    expect(own).toMatchObject(judged.flatMap(({ move }) => move ?? []));
    const { rules } = definitionOf(record.game);
    const state = rules.start(record.options, record.deal);
    for (const move of record.log) expect(rules.play(state, move, move.atMs).ok).toBe(true);
    expect(rules.outcome(state)).toBe('won');
    expect(room.view).toMatchObject(JSON.parse(JSON.stringify(rules.view(state, true))));
    expect(room.players).toMatchObject(record.room.players);
    if (record.game !== 'set') continue;
    // In a puzzle, a client that lags can claim a set twice.
    const sets = new Set(own.map(({ cards }) => `${cards.toSorted()}`));
    expect(room.players[index].score).toBe(sets.size);
  }
}

async function playCrowds(database: string, serverCount: number, seed: number) {
  const servers = await Promise.all(range(serverCount).map(() => killable(database)));
  // The rooms are opened a countdown ago, so that nobody waits for it.
  const opener = await openLeaderboard(database, {
    clock: { now: Date.now() - ROOM_LIMITS.countdownMs },
  });
  const rooms = await Promise.all(
    ROOMS.map((settings, index) => gather(servers, opener, settings, `${seed} ${index}`)),
  );
  await opener.rooms.stop();
  const everyone = rooms.flatMap(({ clients }) => clients);

  const sent = () => everyone.reduce((sum, { answers }) => sum + answers.size, 0);
  async function killInTurn() {
    for (const [index, server] of servers.entries()) {
      await expect.poll(sent).toBeGreaterThan(20 * (index + 1));
      await server.kill();
    }
  }
  const kills = killInTurn();
  const playing = rooms.flatMap(({ clients, mines }) =>
    clients.map((each) => each.play(mines, kills)),
  );
  await Promise.all([kills, ...playing]);
  for (const { clients } of rooms) await expectAgreement(opener.db, clients);
}

it.each(SEEDS)('crowds end as the record does, through kills on SQLite (seed %i)', async (seed) =>
  playCrowds(await freshSqlite(), 1, seed),
);

describeOnPostgres('crowds split between two servers', () => {
  it.each(SEEDS)('end as the record does, through kills (seed %i)', async (seed) =>
    playCrowds(await freshPostgres(), 2, seed),
  );
});
