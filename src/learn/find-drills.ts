import type { GameTypes } from '../core/game.ts';
import type { BackgroundWork } from '../core/game-definition.ts';
import { InputError } from '../core/result.ts';
import { parseRecord } from '../games/parse-record.ts';
import { isGameId } from '../games/registry.ts';
import { isPractice, isSomeoneElses, type Summary } from '../games/summary.ts';
import { forgetDueTimes } from '../history/due-times.ts';
import type { History } from '../history/history.ts';
import type { OwnDrill } from '../history/learning.ts';
import type { Player } from '../session/player.ts';

const PAGE_SIZE = 200;

const yieldsDrills = (game: Summary) =>
  isGameId(game.game) && !isSomeoneElses(game) && game.origin !== 'debugged' && !isPractice(game);

/** The player's own games that have not been searched for drills, newest first. */
export async function* unsearchedGames(history: History, among = Infinity): AsyncGenerator<string> {
  let before: Summary | undefined;
  for (let looked = 0; looked < among; looked += PAGE_SIZE) {
    const page = await history.summaries({ before, limit: Math.min(PAGE_SIZE, among - looked) });
    if (page.length === 0) return;
    yield* await history.unsearched(page.filter(yieldsDrills).map(({ id }) => id));
    before = page.at(-1);
  }
}

/** Finds the drills of one game, and keeps them. */
export async function searchGame(player: Player, id: string): Promise<void> {
  const { history } = player;
  const drills = await drillsOf(player, await history.record(id));
  await history.setDrills(id, drills);
  if (drills.length > 0) await forgetDueTimes(history);
}

async function drillsOf(player: Player, stored: unknown): Promise<OwnDrill[]> {
  try {
    const record = parseRecord(stored);
    const { id: from, game, startedAt: playedAt, source, origin, room } = record;
    const work: BackgroundWork<GameTypes> = await player.background(game);
    const isOwnPlay = (origin === 'foreign' || !source) && room?.mode !== 'shared';
    const found = isOwnPlay ? ((await work.drills?.(record)) ?? []) : [];
    return found.map(({ step, why, task }) => ({
      id: `${from}-${step}`,
      game,
      from,
      playedAt,
      why,
      task,
    }));
  } catch (error) {
    // One unreadable game holds up no other.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Searches the latest games, or all of them, before going on. */
export async function searchGames(player: Player, among?: number): Promise<void> {
  for await (const id of unsearchedGames(player.history, among)) await searchGame(player, id);
}
