import { ratio } from '../../core/numbers.ts';
import {
  addCost,
  addThink,
  type Breakdown,
  emptyBreakdown,
  FEWEST_MOVES,
  type ProgressRules,
  type Saving,
  slowTechniques,
  thinksOf,
  totalOf,
} from '../../core/progress.ts';
import { decimal, NO_VALUE, roughTime } from '../../core/words.ts';
import { differingIn } from './cards.ts';
import { claimsIn } from './review/claims.ts';
import { kindDifferingIn, TECHNIQUES } from './teaching/techniques.ts';
import type { SetRecord } from './types.ts';

/** Sets that a hint helped with say nothing of the player, and are left out. */
export function breakdownOf(record: SetRecord): Breakdown {
  const breakdown = emptyBreakdown();
  const { found, wrong } = claimsIn(record);
  found.forEach(({ cards, timeMs, hinted }, index) => {
    const step = (found[index - 1]?.step ?? -1) + 1;
    const kind = kindDifferingIn(differingIn(cards).length);
    if (!hinted) addThink(breakdown, kind, { step, costMs: timeMs });
  });
  for (const { step } of wrong)
    addCost(breakdown, 'wrong', { step, costMs: record.options.penaltyMs });
  breakdown.sums.sets = found.length;
  breakdown.sums.hinted = found.filter(({ hinted }) => hinted).length;
  return breakdown;
}

export const setProgress: ProgressRules = {
  columns: [
    {
      key: 'setMs',
      label: 'Time a set',
      of: ({ sets }, timeMs) => (sets > 0 ? Math.round(timeMs / sets) : null),
      show: (ms) => (ms === null ? NO_VALUE : roughTime(ms)),
      isTrend: true,
      isLowBetter: true,
    },
  ],
  techniques: TECHNIQUES,
  techniquesTitle: 'Time a set, by kind',

  savings: (games) => [...slowKindsIn(games), ...wrongPicksIn(games)],
  tables(games) {
    const counts = { 'Sets found': 'sets', 'Found after a hint': 'hinted', 'Wrong picks': 'wrong' };
    const rows = Object.entries(counts).map(([label, name]) => [
      label,
      decimal(ratio(totalOf(games, name), games.length), 1),
    ]);
    return [{ title: 'Finds and wrong picks', headings: ['Picks', 'A game'], rows }];
  },
};

/** Each kind is held against the easiest that the player has found often enough. */
function slowKindsIn(games: Breakdown[]): Saving[] {
  const easiest = TECHNIQUES.find(({ id }) => thinksOf(games, id).length >= FEWEST_MOVES);
  if (!easiest) return [];
  return slowTechniques(games, TECHNIQUES, { id: easiest.id, name: easiest.title.toLowerCase() });
}

function wrongPicksIn(games: Breakdown[]): Saving[] {
  const count = totalOf(games, 'wrong');
  if (count < FEWEST_MOVES) return [];
  return [
    {
      cause: 'wrong',
      title: 'Wrong picks',
      text: `You made ${count} wrong picks, and each added a penalty.`,
      totalMs: totalOf(games, 'wrongMs'),
      drill: 'four-differ',
    },
  ];
}
