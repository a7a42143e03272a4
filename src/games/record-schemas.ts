import type { ZodMiniType } from 'zod/mini';
import type { GameTypes } from '../core/game.ts';
import type { GameRecord } from '../core/record.ts';
import { minesSchema } from './mines/schema.ts';
import type { GameId } from './registry.ts';
import { setSchema } from './set/schema.ts';

type RecordSchema = ZodMiniType<Pick<GameRecord<GameTypes>, 'options' | 'deal' | 'log'>>;

// Apart from the definitions, since a first game in a browser has no record to check.
const SCHEMAS: Record<GameId, RecordSchema> = { mines: minesSchema, set: setSchema };

/** Checks a record's game-specific parts: its options, its deal and the shape of its moves. */
export function schemaOf(game: string): RecordSchema {
  return SCHEMAS[game as GameId];
}
