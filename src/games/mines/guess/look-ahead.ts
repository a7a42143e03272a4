import type { Cell } from '../grid.ts';
import { ROUNDING } from '../solver/arithmetic.ts';
import { COST, charge, isBudgetSpent, OverBudget } from '../solver/budget.ts';
import { sizeOf } from '../solver/masks.ts';
import type { Counted } from '../solver/odds.ts';
import { Aftermath } from './aftermath.ts';
import { type Candidate, candidatesOf, zonesOf } from './candidates.ts';
import { CoinTosses } from './coin-tosses.ts';
import { type Inputs, inputsOf, type Scored } from './inputs.ts';
import { Outlook } from './outlook.ts';
import { WhatIf } from './what-if.ts';

/** Not all of an excuse is granted, since a toss that waits is sometimes settled by the mine count. */
const EXCUSE_GRANTED = 0.9;

/** Numbers that together are less likely than this are taken to turn out like the rest. */
const NEGLIGIBLE = 0.003;

/** A dead cell can show only one number. It is chosen only when every cell is dead. */
const DEAD_CELL_WORTH = 1e-3;

/** A guess is on the shortlist only if its score is at least this share of the best. */
const CLOSE_ENOUGH = 0.94;

export interface Guess {
  cell: Cell;
  /** The chance of winning from here, where the rest of the game has been searched. */
  winChance?: number;
  /** What the correction judges it by, where it has rivals. */
  inputs?: Inputs;
}

/** Up to so many of the guesses likeliest to survive both themselves and the next move, best first. */
export function lookAhead(position: Counted, most: number): Guess[] {
  if (isBudgetSpent()) return [];
  charge(position.knowledge.unknownCount * COST.candidate);
  const zones = zonesOf(position);
  let shortlist: Scored[] = [];
  try {
    const whatIf = new WhatIf(position);
    const tosses = new CoinTosses(position, whatIf);
    const free = tosses.freeGuess();
    if (free !== undefined) return [{ cell: free }];
    let toBeat = 0;
    for (const candidate of candidatesOf(position, zones)) {
      const { cell, safety } = candidate;
      if (safety + EXCUSE_GRANTED * tosses.mostExcuse(cell) <= toBeat) continue;
      const excuse = tosses.excuse(cell);
      const bonus = 1 + (EXCUSE_GRANTED * excuse) / safety;
      const after = aftermathOf(position, whatIf, zones, candidate, toBeat / bonus);
      const score = after ? (bonus * safety * after.value) / after.chance : 0;
      if (!after || score <= toBeat + ROUNDING) continue;
      const place = shortlist.findLastIndex((other) => other.score + ROUNDING >= score) + 1;
      shortlist.splice(place, 0, { cell, score, excuse, after });
      const close = shortlist[0].score * CLOSE_ENOUGH;
      shortlist = shortlist.filter((each, index) => index < most && each.score >= close);
      toBeat = shortlist[most - 1]?.score ?? close;
    }
  } catch (error) {
    // The safest cells came first, so the best so far is a good one.
    if (!(error instanceof OverBudget)) throw error;
  }
  if (shortlist.length === 1) return [{ cell: shortlist[0].cell }];
  return shortlist.map((guess) => ({
    cell: guess.cell,
    inputs: inputsOf(position, zones, guess, shortlist[0].score),
  }));
}

/** Goes through the numbers that a cell could show, the likeliest first, while it may still beat a score. */
function aftermathOf(
  { knowledge }: Counted,
  whatIf: WhatIf,
  zones: Uint8Array,
  { cell, safety, expectedMines }: Candidate,
  toBeat: number,
): Aftermath | undefined {
  const knownMines = -knowledge.need[cell];
  const mostMines = sizeOf(knowledge.unknown[cell]);
  const after = new Aftermath();
  let below = Math.floor(expectedMines);
  let above = below + 1;
  while (below >= 0 || above <= mostMines) {
    const unseen = safety - after.chance;
    if (after.value + unseen <= toBeat) return undefined;
    if (after.chance > 0 && unseen < NEGLIGIBLE) break;
    const isBelowNearer = below >= 0 && expectedMines - below <= above - expectedMines;
    const number = knownMines + (isBelowNearer || above > mostMines ? below-- : above++);
    const scenario = whatIf.opening(cell, number);
    if (!scenario) continue;
    after.add(scenario, new Outlook(scenario, zones));
    if (scenario.chance > safety - ROUNDING) after.value = safety * DEAD_CELL_WORTH;
  }
  return after.chance > 0 ? after : undefined;
}
