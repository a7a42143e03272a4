import { existsSync } from 'node:fs';
import { InputError } from '../core/result.ts';
import { recordId } from '../games/parse-record.ts';
import type { AnyRecord } from '../games/registry.ts';
import { readGameFile, readStart } from '../history/game-files.ts';
import { idStartingWith } from '../history/own-games.ts';
import type { Player } from '../session/player.ts';
import { findRecord } from '../ui/shared/review.ts';
import { inFile, readChunks } from './files.ts';

export const GAME_ARGUMENT =
  'a file, an id from your history (or its start) or your leaderboard, or "last"';

export function readGame(path: string): Promise<AnyRecord> {
  return inFile(path, async () => {
    const chunks = readChunks(path);
    const bytes = await readStart(chunks);
    await chunks.return(undefined);
    return readGameFile(path, bytes);
  });
}

/** The game that a command's argument names. A file comes before an id. */
export async function findGame(player: Player, named: string): Promise<AnyRecord> {
  if (existsSync(named) || !recordId.safeParse(named).success) return readGame(named);
  const record = await findRecord(player, (await idNamed(player, named)) ?? named);
  if (!record && named === 'last') throw new InputError('No game has been finished yet.');
  if (!record)
    throw new InputError(`${named}: there is no such file, and no finished game with that id.`);
  return record;
}

async function idNamed({ guard }: Player, named: string): Promise<string | undefined> {
  if (named === 'last')
    return (await guard.need((history) => history.summaries({ limit: 1 })))[0]?.id;
  return idStartingWith(await guard.need((history) => history.recordIds()), named);
}
