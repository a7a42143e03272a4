import type { Count } from '../solver/count.ts';
import { LEADS_ENOUGH, type Outlook } from './outlook.ts';
import type { Scenario } from './what-if.ts';

/** A guess that is worse than a coin toss will not be needed. */
const MOST_RISK = 0.5;

/** How many cells beside numbers are undecided, and the sum of the variances of their mines. */
export function doubtIn({ boxes }: Count): { frontier: number; variance: number } {
  let frontier = 0;
  let variance = 0;
  for (const { cells, chance } of boxes) {
    if (chance === 0 || chance === 1) continue;
    frontier += cells.length;
    variance += cells.length * chance * (1 - chance);
  }
  return { frontier, variance };
}

/** What follows a guess: sums over the numbers that it could show, each times its chance. */
export class Aftermath {
  chance = 0;
  value = 0;
  oneLead = 0;
  leads = 0;
  leadsToSea = 0;
  possibleZeros = 0;
  nextRisk = 0;
  secondRisk = 0;
  frontier = 0;
  variance = 0;

  add({ chance, count }: Scenario, outlook: Outlook): void {
    this.chance += chance;
    this.value += chance * outlook.value;
    if (outlook.leads === 1) this.oneLead += chance;
    this.leads += chance * Math.min(outlook.leads, LEADS_ENOUGH);
    this.leadsToSea += chance * Math.min(outlook.leadsToSea, LEADS_ENOUGH);
    this.possibleZeros += chance * Math.min(outlook.possibleZeros, LEADS_ENOUGH);
    if (outlook.leads === 0) {
      this.nextRisk += chance * Math.min(MOST_RISK, 1 - outlook.best);
      this.secondRisk += chance * Math.min(MOST_RISK, 1 - outlook.second);
    }
    const { frontier, variance } = doubtIn(count);
    this.frontier += chance * frontier;
    this.variance += chance * variance;
  }
}
