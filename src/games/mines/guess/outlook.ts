import type { Cell } from '../grid.ts';
import { lowestBit } from '../solver/masks.ts';
import { FRONTIER } from './candidates.ts';
import type { Scenario } from './what-if.ts';

/**
 * What a position loses by having no lead, or only one, and the share of that which is left with
 * each further lead. Progress is worth far more than this, but mostly it can still be made later.
 */
const SHORTFALL = { stuck: 0.02, oneLead: 0.02, perLead: 0.5 };
export const LEADS_ENOUGH = 6;

/** The second safest cell counts too, since the first may be of little use. */
const SECOND_BEST_SHARE = 0.2;

/**
 * What there is to go on after a guess. A lead is a safe cell whose number will be news. A cell
 * whose number is foretold counts for nothing.
 */
export class Outlook {
  leads = 0;
  /** Leads beside a cell that touched no number before the guess. */
  leadsToSea = 0;
  /** Leads beside no proved mine. */
  possibleZeros = 0;
  /** The safety of the two safest cells. */
  best: number;
  second: number;

  constructor({ knowledge, count }: Scenario, zones: Uint8Array) {
    const { need, unknown, geometry } = knowledge;
    this.best = count.seaSize > 0 ? 1 - count.seaChance : 0;
    this.second = count.seaSize > 1 ? this.best : 0;
    const addLead = (cell: Cell) => {
      this.leads++;
      if (need[cell] === 0) this.possibleZeros++;
      for (let rest = unknown[cell]; rest; rest &= rest - 1) {
        if (zones[cell + geometry.offsets[lowestBit(rest)]] === FRONTIER) continue;
        this.leadsToSea++;
        break;
      }
    };
    for (const cell of knowledge.newlySafe) {
      if (!knowledge.isForetold(cell)) addLead(cell);
      if (this.leads === LEADS_ENOUGH) return;
    }
    for (const { cells, chance } of count.boxes) {
      const safety = 1 - chance;
      if (chance > 0 && this.leads > 0) continue;
      for (const cell of cells) {
        if (chance > 0 && safety <= this.second) break;
        if (knowledge.isForetold(cell)) continue;
        if (chance === 0) addLead(cell);
        this.second = Math.max(this.second, Math.min(this.best, safety));
        this.best = Math.max(this.best, safety);
      }
    }
  }

  /** From 0 to 1: roughly, the chance of surviving the next move. */
  get value(): number {
    const { leads, best, second } = this;
    if (leads >= LEADS_ENOUGH) return 1;
    if (leads > 0) return 1 - SHORTFALL.oneLead * SHORTFALL.perLead ** (leads - 1);
    // Either only mines are left, or all that touches no number is safe.
    if (best === 0 || best === 1) return 1;
    const nextSafety = (1 - SECOND_BEST_SHARE) * best + SECOND_BEST_SHARE * (second || best);
    return (1 - SHORTFALL.stuck) * nextSafety;
  }
}
