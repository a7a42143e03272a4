import type { Supposition } from './supposer.ts';

/**
 * What a position loses by having no lead, or only one, and the share of that which is left with
 * each further lead. Progress is worth far more than this, but mostly it can still be made later.
 */
const SHORTFALL = { stuck: 0.02, oneLead: 0.02, perLead: 0.5 };
const LEADS_ENOUGH = 6;

/** The second safest cell counts too, since the first may be of little use. */
const SECOND_BEST_SHARE = 0.2;

/**
 * How good a position is, from 0 to 1: roughly, the chance of surviving its next move. A lead is a
 * safe cell whose number will be news. A cell whose number is foretold counts for nothing.
 */
export function prospectsOf({ knowledge, count }: Supposition): number {
  let leads = 0;
  for (const cell of knowledge.newlySafe) {
    if (!knowledge.isForetold(cell) && ++leads === LEADS_ENOUGH) return 1;
  }
  let best = count.seaSize > 0 ? 1 - count.seaChance : 0;
  let second = count.seaSize > 1 ? best : 0;
  for (const { cells, chance } of count.boxes) {
    const safety = 1 - chance;
    if (chance > 0 && safety <= second) continue;
    for (const cell of cells) {
      if (knowledge.isForetold(cell)) continue;
      if (chance === 0) leads++;
      second = Math.max(second, Math.min(best, safety));
      best = Math.max(best, safety);
    }
  }
  if (leads > 0) return 1 - SHORTFALL.oneLead * SHORTFALL.perLead ** (leads - 1);
  // Either only mines are left, or all that touches no number is safe.
  if (best === 0 || best === 1) return 1;
  const nextSafety = (1 - SECOND_BEST_SHARE) * best + SECOND_BEST_SHARE * (second || best);
  return (1 - SHORTFALL.stuck) * nextSafety;
}
