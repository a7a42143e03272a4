import type { Summary } from '../../games/summary.ts';
import type { History } from '../../history/history.ts';

export const PLAYED_TOGETHER = 'Played together';

/** A history can be very long, and has no index of these. */
const SEARCHED = 1000;

/** The games of rooms among the latest played, which no statistics lead to. */
export async function latestRoomGames(history: History, game?: string): Promise<Summary[]> {
  const latest = await history.summaries({ limit: SEARCHED });
  return latest.filter((each) => each.origin === 'room' && (!game || each.game === game));
}
