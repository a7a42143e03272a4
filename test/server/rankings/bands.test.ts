import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { DAY_MS } from '../../../src/protocol/days.ts';
import { PERIODS } from '../../../src/protocol/wire.ts';
import { copyDatabase } from '../../../src/server/database/copy.ts';
import { setBanned, setStatus } from '../../../src/server/rankings/moderation.ts';
import type { Device } from '../../support/api.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { openLeaderboard } from '../../support/leaderboard.ts';
import { setRecord } from '../../support/records.ts';

const PUZZLE = { game: 'set', level: 'puzzle' };

/** Small pages and own ranks come from the counts. One whole page does not, so it is their check. */
async function expectTrueRanks(guest: Device, players: Device[]): Promise<void> {
  for (const period of PERIODS) {
    const { entries } = await guest.ranking({ period }, PUZZLE);
    expect(entries.length).toBeGreaterThan(3);
    const pages = await Promise.all(
      range(7).map((page) => guest.ranking({ period, limit: 2, page: page + 1 }, PUZZLE)),
    );
    expect(pages.flatMap((page) => page.entries)).toEqual(entries);
    const read = await Promise.all(players.map((each) => each.ranking({ period }, PUZZLE)));
    expect(new Set(read.flatMap(({ own }) => own ?? []))).toEqual(new Set(entries));
  }
}

describeOnEachEngine('the counts behind a rank', (fresh) => {
  it('stay true through new bests, moderation, deletion, ageing and a restore', async () => {
    const { store, db, clock, guest } = await openLeaderboard(await fresh());
    const random = seededRandom('bands');
    const players = await Promise.all(range(12).map((index) => guest.join(`Player ${index}`)));
    function everyoneUploads(round: number) {
      const records = players.map((_, index) =>
        setRecord({
          level: 'puzzle',
          seed: `${round} ${index}`,
          msPerMove: 500 + 50 * random.below(14),
        }),
      );
      return Promise.all(players.map((player, index) => player.upload(records[index])));
    }
    await everyoneUploads(0);
    clock.now += 20 * DAY_MS;
    const receipts = await everyoneUploads(1);
    await expectTrueRanks(guest, players);

    for (const { id } of receipts.slice(0, 4)) await setStatus(store, id, 'hidden');
    await setBanned(store, 'Player 11', true);
    await players[10].ask('deleteAccount');
    clock.now += 20 * DAY_MS;
    const left = players.slice(0, 10);
    await expectTrueRanks(guest, left);

    const restored = await openLeaderboard(await fresh(), { clock });
    await copyDatabase(db, restored.db);
    await expectTrueRanks(
      restored.guest,
      left.map((player) => player.at(restored)),
    );
  });
});
