import { UserFacingError } from '../../../core/result.ts';
import { readJson } from '../../../core/schema.ts';
import { parseRecord } from '../../../games/parse-record.ts';
import type { AnyRecord, AnyRequest } from '../../../games/registry.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { player } from '../state.ts';
import { keptInTab } from '../storage/tab.ts';
import { LAST_RESULT } from './last-result.ts';

/** A saved game, or a finished one. */
export async function knownGame(id: string, { daily }: AnyRequest): Promise<GameSession> {
  const save = (await player.savedGames()).find((each) => each.id === id);
  if (save) return player.resume(save);
  const stored = await player.guard.read((history) => history.record(id));
  const record = stored ? parseRecord(stored) : lastResult(id);
  if (record) return player.reopen(record, { wasDaily: daily });
  if (stored === undefined) throw new UserFacingError('That game is out of reach for now.');
  throw new UserFacingError('That game is not among your saved or finished games.');
}

export function lastResult(id: string): AnyRecord | undefined {
  try {
    const record = parseRecord(readJson(keptInTab(LAST_RESULT)));
    return record.id === id ? record : undefined;
  } catch {
    return undefined;
  }
}
