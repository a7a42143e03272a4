import type { Player } from '../../session/player.ts';

const KEY = 'learn.offered';

export const FIRST_LESSON = 'New here? Take the first lesson';

/** True just once, on the first visit of a player who has finished no game. */
export async function offersFirstLesson(player: Player): Promise<boolean> {
  const { history } = player;
  try {
    if ((await history.preferences())[KEY] || (await history.summaries({ limit: 1 })).length > 0)
      return false;
    await history.setPreferences({ [KEY]: true });
    return true;
  } catch {
    // It could not be offered only once, and it is not worth a warning.
    return false;
  }
}
