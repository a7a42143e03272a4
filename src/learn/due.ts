import { counted } from '../core/words.ts';
import { dueCountIn, MOST_COUNTED } from '../history/due-times.ts';
import type { Player } from '../session/player.ts';
import { searchGame, unsearchedGames } from './find-drills.ts';

/** Between games, so that no key or frame waits behind more than one of them. */
const REST_MS = 250;

/** A home screen searches only the latest games. `deduce drills` searches them all. */
const GAMES_WATCHED = 1000;
const GAMES_A_COUNT = 20;

/** Undefined with none due. */
export function describeDue(count: number): string | undefined {
  if (count === 0) return undefined;
  return `${count > MOST_COUNTED ? `${MOST_COUNTED}+ drills` : counted(count, 'drill')} due`;
}

/** How many drills are due. It is quick unless they have changed since it was last asked. */
export async function dueCount(player: Player): Promise<number> {
  const count = await player.guard.read(async (history) => {
    const noted = dueCountIn(await history.preferences());
    if (noted !== undefined || (await history.drills()).length === 0) return noted;
    await (await import('./schedule.ts')).refreshDueTimes(history);
    return dueCountIn(await history.preferences());
  });
  return count ?? 0;
}

/** While a home screen shows: tells how many drills are due, as it finds those of new games. */
export function watchDue(player: Player, show: (count: number) => void): () => void {
  let isStopped = false;
  let cancelRest: (() => void) | undefined;
  const rest = () =>
    new Promise<void>((resolve) => {
      cancelRest = player.clock.after(REST_MS, resolve);
    });
  const tell = async () => {
    const count = await dueCount(player);
    if (!isStopped) show(count);
  };
  const watch = async () => {
    await rest();
    await tell();
    let searched = 0;
    for await (const id of unsearchedGames(player.history, GAMES_WATCHED)) {
      if (isStopped) return;
      await searchGame(player, id);
      if (++searched % GAMES_A_COUNT === 1) await tell();
      if (!isStopped) await rest();
    }
    await tell();
  };
  // With the history out of reach the player has been told already, and no count is claimed.
  watch().catch(() => undefined);
  return () => {
    isStopped = true;
    cancelRest?.();
  };
}
