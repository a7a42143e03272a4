import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { LIMITS } from '../../../src/protocol/limits.ts';
import { nextSetMove, turnOf } from '../../support/api.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { withAda } from '../../support/leaderboard.ts';

const EXPERT = { game: 'mines', level: 'expert' };
const RESIGN = { type: 'resign' };
const flag = (cell: number) => ({ type: 'flag', cell });

describeOnEachEngine('a refereed game', (fresh) => {
  it('sends neither mines nor deck until the game is over', async () => {
    const { ada } = await withAda(await fresh());
    const mines = await ada.play(await ada.start(EXPERT), { type: 'open', cell: 0 });
    const set = await ada.start();
    expect(mines.frame.view).toMatchObject({
      mines: 99,
      tiles: expect.stringMatching(/^0[0-8.]+$/),
    });
    expect(Object.keys(set.frame.view as object).sort()).toEqual([
      'deckSize',
      'found',
      'hintsLeft',
      'selected',
      'table',
    ]);
    for (const state of [mines, set]) {
      expect(JSON.stringify(await ada.look(state))).not.toMatch(/"record"|"mines":\[|"cards"|seed/);
      expect((await ada.play(state, RESIGN)).record).toHaveProperty('deal');
    }
  });

  it('times a game by its own clock, and ranks it on the refereed board alone', async () => {
    const { clock, ada } = await withAda(await fresh());
    const start = await ada.start();
    clock.now += 42_000;
    const end = await ada.winSet(await ada.play(start, { ...nextSetMove(start), atMs: 1 }));
    expect((await ada.ranking({ board: 'refereed' })).own).toMatchObject({
      rank: 1,
      scoreMs: 42_000,
    });
    const body = { ...(end.record as object), origin: 'fresh' };
    expect(await ada.refusal('upload', { body })).toMatch(/seen its deal/);
    expect(await ada.rankedNames()).toEqual([]);
  });

  it('allows no pause, and no help with a minefield', async () => {
    const { ada } = await withAda(await fresh());
    const mines = await ada.play(await ada.start(EXPERT), { type: 'open', cell: 0 });
    expect(await ada.refusal('takeTurn', turnOf(mines, { type: 'pause' }))).toMatch(/^400/);
    const helped = await ada.play(mines, { type: 'hint', cell: 99 }, { type: 'odds' });
    expect(helped.refusals).toEqual(['refereed', 'refereed']);
  });

  it('ends a timed game at its deadline', async () => {
    const { clock, ada } = await withAda(await fresh());
    const start = await ada.start({ game: 'set', level: 'hard' });
    clock.now += 16_000;
    expect((await ada.play(start)).frame).toMatchObject({ outcome: 'lost', elapsedMs: 15_000 });
    expect((await ada.ask('openGames')).ids).toEqual([]);
  });

  it('applies a retried turn once, and refuses a stale one', async () => {
    const { ada } = await withAda(await fresh());
    const start = await ada.start(EXPERT);
    const tries = await Promise.all(range(3).map(() => ada.play(start, { type: 'open', cell: 0 })));
    expect(tries).toEqual(range(3).map(() => tries[0]));
    expect(tries[0]).toMatchObject({ turn: 1, frame: { step: 1 } });
    expect(await ada.refusal('takeTurn', turnOf(start, flag(5)))).toMatch(/^409 stale-turn/);
  });

  it('keeps a game from all but its player', async () => {
    const { guest, ada } = await withAda(await fresh());
    const start = await ada.start();
    const bo = await guest.join('Bo');
    expect(await bo.refusal('game', turnOf(start))).toMatch(/^404/);
    expect(await bo.refusal('takeTurn', turnOf(start, RESIGN))).toMatch(/^404/);
  });

  it('lets two servers take turns, and ranks the win once', async () => {
    const { db, ada, another } = await withAda(await fresh());
    const devices = [ada, ada.at(await another())];
    let state = await ada.start();
    while (!state.frame.outcome) {
      const before = state;
      state = await devices[before.turn % 2].play(before, nextSetMove(before));
      if (state.frame.outcome)
        expect(await devices[state.turn % 2].play(before, nextSetMove(before))).toEqual(state);
    }
    expect(state.frame.outcome).toBe('won');
    expect(await db.selectFrom('results').select('id').execute()).toHaveLength(1);
  });

  it('takes one of two first clicks that race on two servers', async () => {
    const { ada, another } = await withAda(await fresh());
    const devices = [ada, ada.at(await another())];
    const start = await ada.start(EXPERT);
    const race = await Promise.all(
      devices.map((device, index) =>
        device.send('takeTurn', turnOf(start, { type: 'open', cell: index * 400 })),
      ),
    );
    expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await devices[0].look(start)).toEqual(await devices[1].look(start));
  });

  it('goes on after a restart, with the clock still running', async () => {
    const { db, clock, ada, another } = await withAda(await fresh());
    const before = await ada.play(await ada.start(EXPERT), flag(479), { type: 'open', cell: 0 });
    await db.destroy();
    clock.now += 7000;
    const after = await ada.at(await another()).look(before);
    expect(after).toEqual({ ...before, frame: { ...before.frame, elapsedMs: 7000 } });
  });

  it('ends the games that are left behind, and later forgets them', async () => {
    const { clock, ada, another } = await withAda(await fresh());
    const { referee } = await another();
    const [left, played] = [await ada.start(), await ada.start(EXPERT)];
    clock.now += LIMITS.idleGameMs - 1;
    await ada.play(played, flag(0));
    clock.now += 1;
    await referee.sweep();
    expect((await ada.ask('openGames')).ids).toEqual([played.id]);
    expect((await ada.look(left)).frame.outcome).toBe('abandoned');

    for (const _ of range(2)) {
      clock.now += LIMITS.finishedGameMs;
      await referee.sweep();
    }
    for (const state of [left, played])
      expect(await ada.refusal('game', turnOf(state))).toMatch(/^404/);
  });

  it('limits levels, open games and moves', async () => {
    const { ada } = await withAda(await fresh());
    expect(await ada.refusal('startGame', { body: { ...EXPERT, level: 'small' } })).toMatch(/^400/);
    let state = await ada.start(EXPERT);
    const race = await Promise.all(
      range(LIMITS.openGames).map(() => ada.refusal('startGame', { body: EXPERT })),
    );
    expect(race.filter((answer) => answer.startsWith('409 too-many-games'))).toHaveLength(1);

    const flags = range(LIMITS.movesInTurn).map(flag);
    expect(await ada.refusal('takeTurn', turnOf(state, ...flags, flag(0)))).toMatch(/^400 .*limit/);
    for (const _ of range(LIMITS.movesInGame / flags.length))
      state = await ada.play(state, ...flags);
    expect(await ada.refusal('takeTurn', turnOf(state, flag(0)))).toMatch(/^422 too-many-moves/);
    expect((await ada.look(state)).frame.outcome).toBe('abandoned');
  });
});
