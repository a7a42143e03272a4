import { expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { LIMITS } from '../../../src/protocol/limits.ts';
import { ERASED_AT_ONCE } from '../../../src/server/accounts/leaving.ts';
import { LiveGame } from '../../../src/server/referee/live-game.ts';
import { sweepAll } from '../../../src/server/sweep.ts';
import { type Device, turnOf } from '../../support/api.ts';
import { describeOnEachEngine, freshSqlite } from '../../support/databases.ts';
import { withAda } from '../../support/leaderboard.ts';
import { setRecord } from '../../support/records.ts';

const RESIGN = { type: 'resign' };
/** Leaves a player 30 requests. */
const STRICT = { rateFactor: 0.01 };

function watchReplays() {
  const replay = vi.spyOn(LiveGame.prototype, 'replay');
  onTestFinished(() => replay.mockRestore());
  return replay;
}

async function gameOf(player: Device, turns: number) {
  const marks = range(LIMITS.movesInTurn).map((n) => ({
    type: n % 2 ? 'unflag' : 'flag',
    cell: 0,
  }));
  let state = await player.start({ game: 'mines', level: 'expert' });
  for (const _ of range(turns)) state = await player.play(state, ...marks);
  return state;
}

describeOnEachEngine('the cost of a request', (fresh) => {
  it('replays nothing of an open game, whatever is asked of it', async () => {
    const { clock, ada } = await withAda(await fresh());
    const game = await gameOf(ada, 3);
    const replay = watchReplays();
    expect(await ada.refusal('takeTurn', turnOf({ ...game, turn: 99 }))).toMatch(/^409/);
    expect(await ada.refusal('takeTurn', turnOf(game, { type: 'pause' }))).toMatch(/^400/);
    await Promise.all(range(5).map(() => ada.look(game)));
    clock.now += LIMITS.idleGameMs;
    await ada.look(game);
    expect(replay).not.toHaveBeenCalled();
  });

  it("replays nothing of a finished game, and an earlier release's only once", async () => {
    const { db, ada, another } = await withAda(await fresh());
    const game = await gameOf(ada, 3);
    const ended = await ada.play(game, RESIGN);
    const elsewhere = ada.at(await another());
    const replay = watchReplays();
    expect(await elsewhere.look(game)).toEqual(ended);
    expect(await elsewhere.play(game, RESIGN)).toEqual(ended);
    expect(await elsewhere.play(ended, RESIGN)).toEqual({ ...ended, refusals: ['over'] });
    expect(replay).not.toHaveBeenCalled();

    await db.updateTable('games').set({ ending: null }).execute();
    for (const device of [ada, elsewhere]) expect(await device.look(game)).toEqual(ended);
    expect(replay).toHaveBeenCalledTimes(ended.turn);
  });

  it('deletes a large account at once, and leaves its games for the sweep to erase', async () => {
    const { rooms, db, referee, guest, ada } = await withAda(await fresh());
    const { id } = await ada.upload(setRecord());
    const { phrase } = await ada.ask('makePhrase');
    for (const _ of range(ERASED_AT_ONCE.games + 1)) await ada.play(await ada.start(), RESIGN);
    await ada.ask('deleteAccount');

    expect(await ada.refusal('account')).toMatch(/^401/);
    expect(await guest.refusal('recover', { body: { name: 'Ada', phrase } })).toMatch(/^403/);
    expect(await guest.refusal('record', { params: { id } })).toMatch(/^404/);
    expect(await guest.rankedNames()).toEqual([]);
    await guest.join('Ada');
    expect(await db.selectFrom('leavers').selectAll().execute()).toHaveLength(1);

    await sweepAll(rooms, referee);
    expect(await db.selectFrom('players').select('name').execute()).toEqual([{ name: 'Ada' }]);
    for (const table of ['leavers', 'results', 'records', 'games', 'turns'] as const) {
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
  });
});

it("leaves an upload's mouse path unread, but checks the counts that it keeps", async () => {
  const { ada } = await withAda(await freshSqlite());
  const withInput = (input: unknown) => ({ ...setRecord(), input });
  for (const input of [{ wasted: { pick: -1 } }, { wasted: 3 }, 'text']) {
    expect(await ada.refusal('upload', { body: withInput(input) })).toMatch(/^422 .*input/);
  }
  const params = await ada.upload(withInput({ wasted: { pick: 1 }, path: ['no point'] }));
  const { input } = await ada.ask('record', { params: { id: params.id } });
  expect(input).toEqual({ wasted: { pick: 1 } });
});

it('counts a large body, a large answer and a replay as many requests', async () => {
  const { ada, another } = await withAda(await freshSqlite());
  const open = await gameOf(ada, 10);
  const ended = await ada.play(await gameOf(ada, 20), RESIGN);
  const costly = [
    (device: Device) => device.send('rename', { body: { name: 'Ada', more: 'x'.repeat(70_000) } }),
    (device: Device) => device.look(ended),
    (device: Device) => device.look(open),
  ];
  for (const request of costly) {
    const device = ada.at(await another(STRICT));
    await device.ask('account');
    await request(device);
    expect(await device.refusal('account')).toMatch(/^429 .*requests from one player/);
  }
});
