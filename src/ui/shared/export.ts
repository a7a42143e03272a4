import { counted, listed } from '../../core/words.ts';
import type { History } from '../../history/history.ts';
import { accountIn } from '../../session/online.ts';
import { refereedSaves } from '../../session/refereed-saves.ts';
import { SETTING_KEYS } from '../../session/settings.ts';

/** A line on what this history holds and its export does not, if there is any such thing. */
export async function leftOutOfExport(history: History, withLearning: boolean): Promise<string[]> {
  const [saves, preferences] = await Promise.all([history.savedGames(), history.preferences()]);
  const unfinished = saves.length + refereedSaves(preferences).length;
  const hasLearning = !withLearning && (await history.attempts()).length > 0;
  const parts = [
    hasLearning && 'your lessons and drills',
    unfinished > 0 && counted(unfinished, 'unfinished game'),
    SETTING_KEYS.some((key) => key in preferences) && 'your settings',
    accountIn(preferences) !== undefined && 'your leaderboard account',
  ].filter((part) => part !== false);
  return parts.length > 0 ? [`The export leaves out ${listed(parts, 'and')}.`] : [];
}

export function exportFailure(gamesLeftOut: number): string {
  return `The export failed: it lacks ${counted(gamesLeftOut, 'game')} that could not be read.`;
}
