import { summarize } from '../../games/summary.ts';
import { endOf } from '../../protocol/days.ts';
import type { Store } from '../database/store.ts';
import { addResult, noteDeal } from '../rankings/results.ts';
import { rankingKey } from '../rankings/standings.ts';
import type { LiveGame } from './live-game.ts';

/** Marks a game as over, and ranks it if it earned that. Call it under `withPlayer`. */
export async function closeGame(store: Store, live: LiveGame): Promise<void> {
  const { db } = store;
  const { id, player_id: playerId, game, day } = live.row;
  await db.updateTable('games').set({ finished_at: store.now() }).where('id', '=', id).execute();

  const { record, summary } = summarize(live.record());
  if (record.deal) await noteDeal(store, record);
  else if (day && record.origin === 'refereed') {
    // Nothing of the daily was shown, so the first try is still to come.
    await db
      .deleteFrom('daily_tries')
      .where((row) => row.and({ player_id: playerId, day, game }))
      .execute();
  }

  const publicAt = day ? endOf(day) : undefined;
  // Once its day is over a daily's replays can be watched, so a win then proves nothing.
  if (!summary.ranked || (publicAt && store.now() >= publicAt)) return;
  const ranking = rankingKey(day ? 'daily' : 'refereed', summary, day ?? undefined);
  await addResult(store, { record, summary, playerId, ranking, status: 'ranked', publicAt });
}
