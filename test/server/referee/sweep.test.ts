import { expect, it, vi } from 'vitest';
import { LIMITS } from '../../../src/protocol/limits.ts';
import { Referee } from '../../../src/server/referee/referee.ts';
import { sweepAll } from '../../../src/server/sweep.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { withAda } from '../../support/leaderboard.ts';
import { setRecord } from '../../support/records.ts';

const EXPERT = { game: 'mines', level: 'expert' };

describeOnEachEngine('the sweep', (fresh) => {
  it.each(['listed the idle games', 'read its turns'])(
    'spares a game whose player moves just after it has %s',
    async (moment) => {
      const { clock, ada, another } = await withAda(await fresh());
      const game = await ada.start(EXPERT);
      const { store, db } = await another();
      const column = moment === 'read its turns' ? 'actions' : 'setup';
      await ada.play(game);
      clock.now += LIMITS.idleGameMs;
      const move = vi.fn(() => ada.play({ ...game, turn: 1 }, { type: 'flag', cell: 0 }));
      const interrupted = db.withPlugin({
        transformQuery: ({ node }) => node,
        async transformResult({ result }) {
          if (result.rows.some((row) => column in row)) await move();
          return result;
        },
      });
      await new Referee({ ...store, db: interrupted }).sweep();

      expect(move).toHaveBeenCalledOnce();
      expect(await ada.look(game)).toMatchObject({ turn: 2, frame: { step: 1 } });
      expect((await ada.ask('openGames')).ids).toEqual([game.id]);
    },
  );

  it('goes on past a game that is spoiled, and then reports it', async () => {
    const { rooms, db, clock, referee, ada } = await withAda(await fresh());
    await ada.upload(setRecord());
    const games = [await ada.start(), await ada.start(), await ada.start()];
    const spoiled = games.slice(0, 2).map(({ id }) => id);
    await db.updateTable('games').set({ setup: '{' }).where('id', 'in', spoiled).execute();
    clock.now += 5 * LIMITS.finishedGameMs;

    const fault = { message: expect.stringContaining('spoiled') };
    await expect(sweepAll(rooms, referee)).rejects.toMatchObject({ errors: [fault, fault] });
    expect((await ada.look(games[2])).frame.outcome).toBe('abandoned');
    expect(await db.selectFrom('standings').select('period').execute()).toEqual([
      { period: 'all' },
    ]);
  });
});
