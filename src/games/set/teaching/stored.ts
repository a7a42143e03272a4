import * as z from 'zod/mini';
import { listOf } from '../../../core/schema.ts';
import { FOUR_VALUE_PACK, packOf } from '../cards.ts';
import { SET } from '../variants/groups.ts';
import { ASKS, MOST_IN_TASK, type SetPosition } from './task.ts';

/** Cards with four values a feature make no sets. */
const card = z.int().check(z.gte(0), z.lt(FOUR_VALUE_PACK.cards[0]));

const positionSchema = z.object({
  ask: z.enum(ASKS),
  given: listOf(card).check(z.maxLength(SET.size)),
  table: listOf(card).check(z.maxLength(MOST_IN_TASK)),
});

/** Whether a position from storage is one that can be shown and answered. */
export function isPosition(stored: unknown): stored is SetPosition {
  const { data } = positionSchema.safeParse(stored);
  if (!data) return false;
  const cards = [...data.given, ...data.table];
  const areOfOnePack = new Set(cards.map(packOf)).size === 1;
  return areOfOnePack && new Set(cards).size === cards.length && suitsItsAsk(data);
}

function suitsItsAsk({ ask, given, table }: SetPosition): boolean {
  if (ask === 'set') return given.length < SET.size;
  if (ask === 'whether' || ask === 'flaw') return given.length === SET.size && table.length === 0;
  return given.length === 1;
}
