import { quoted } from '../core/plain-text.ts';
import { InputError } from '../core/result.ts';
import { forgetDueTimes } from './due-times.ts';
import { allSummaries, type History, namesIn, OWN_NAMES_KEY } from './history.ts';

/** A name in other programs' games. */
export interface PlayerName {
  name: string;
  games: number;
  isOwn: boolean;
}

/** A shorter start of an id is more likely a slip than a game. */
const SHORTEST_START = 4;

async function ownNames(history: History): Promise<string[]> {
  return namesIn((await history.preferences())[OWN_NAMES_KEY]);
}

/** The commonest first: of the given counts of games, or else of the whole history. */
export async function playerNames(
  history: History,
  counts?: ReadonlyMap<string, number>,
): Promise<PlayerName[]> {
  const own = await ownNames(history);
  return [...(counts ?? (await countNames(history)))]
    .map(([name, games]) => ({ name, games, isOwn: own.includes(name) }))
    .sort((a, b) => b.games - a.games || a.name.localeCompare(b.name));
}

async function countNames(history: History): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for await (const { origin, player = '' } of allSummaries(history)) {
    if (origin === 'foreign') counts.set(player, (counts.get(player) ?? 0) + 1);
  }
  return counts;
}

/** Says whether these names are the player's own. Other names stay as they are. */
export async function markNames(history: History, names: string[], isOwn: boolean): Promise<void> {
  const others = (await ownNames(history)).filter((name) => !names.includes(name));
  await history.setOwnNames(isOwn ? [...others, ...names] : others);
  await forgetDueTimes(history);
}

export async function forgetGames(history: History, ids: string[]): Promise<void> {
  await history.forget(ids);
  await forgetDueTimes(history);
}

/** The id that is or begins with a text, if any is. Throws an InputError if several are. */
export function idStartingWith(ids: string[], start: string): string | undefined {
  if (ids.includes(start)) return start;
  const found = ids.filter((id) => id.startsWith(start));
  if (found.length > 1)
    throw new InputError(
      `The ids of ${found.length} games begin with ${quoted(start)}. Give more of it.`,
    );
  if (found.length === 1 && start.length < SHORTEST_START)
    throw new InputError(
      `Give at least ${SHORTEST_START} characters of an id, and not just ${quoted(start)}.`,
    );
  return found.at(0);
}
