import * as z from 'zod/mini';
import { parse, parseJson } from '../../core/schema.ts';
import { gameState } from '../../protocol/wire.ts';
import { readStored, type Store } from '../database/store.ts';
import type { LiveGame } from './live-game.ts';

/** What is kept of a game that is over, so that reading it replays nothing. */
const ending = z.object({ state: gameState, lastActions: z.string() });
export type Ending = z.output<typeof ending>;

export function endingOf(live: LiveGame): Ending {
  const state = live.stateAt(live.playedAt);
  return { state, lastActions: live.lastActions };
}

export function storedEnding(text: string): Ending {
  return readStored(() => parse(ending, parseJson(text)));
}

export async function storeEnding({ db }: Store, live: LiveGame): Promise<void> {
  const ending = JSON.stringify(endingOf(live));
  await db.updateTable('games').set({ ending }).where('id', '=', live.row.id).execute();
}
