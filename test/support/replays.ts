import type { GameRecord } from '../../src/core/record.ts';
import type { MinesTypes } from '../../src/games/mines/types.ts';
import { type MinesRequest, minesRecord } from './records.ts';

/** Another program's game, as its reader would give it. */
export function foreignRecord(
  player: string | undefined,
  request: MinesRequest = {},
): GameRecord<MinesTypes> {
  const record = minesRecord({ deal: 'safe', origin: 'foreign', seed: player, ...request });
  return { ...record, source: { format: 'AVF', player } };
}
