import type { Ms } from '../../../core/game.ts';
import { medianOf, sum } from '../../../core/numbers.ts';
import type { Habit, Habits } from '../../../core/review.ts';
import { roughTime } from '../../../core/words.ts';
import { differingIn } from '../cards.ts';
import { kindsByFeature, kindsByNumber } from '../kinds.ts';
import type { SetRecord } from '../types.ts';
import { variantOf } from '../variants/variants.ts';
import { claimsIn } from './claims.ts';

/** With a dozen kinds, a lower bar would find a habit in most players who have none. */
const PASSED_OVER_DEVIATIONS = -2.5;
const SLOW = { leastFound: 10, timesUsual: 1.25 };
const FINDINGS_OF_A_SORT = 2;

/** The games are all of one variant. Sets that a hint helped with say nothing of the player, and are left out. */
export function habitsIn(records: SetRecord[]): Habits {
  const finds = records
    .flatMap((record) => claimsIn(record).found.filter(({ hinted }) => !hinted))
    .map(({ cards, others, timeMs }) => ({
      timeMs,
      choices: [cards, ...others].map((set) => differingIn(set)),
    }));
  const features = differingIn(variantOf(records[0]?.options ?? {}).deck);
  const everyKind = [...kindsByNumber(features), ...kindsByFeature(features)];
  const kinds = everyKind.map(({ name, includes }): Habit => {
    const times = finds
      .filter(({ choices: [taken] }) => includes(taken))
      .map(({ timeMs }) => timeMs);
    const chances = finds.map(({ choices }) => choices.filter(includes).length / choices.length);
    const spread = Math.sqrt(sum(chances.map((chance) => chance * (1 - chance))));
    return {
      kind: name,
      found: times.length,
      medianMs: medianOf(times),
      byChance: sum(chances),
      deviation: spread === 0 ? 0 : (times.length - sum(chances)) / spread,
    };
  });
  const usualMs = medianOf(finds.map(({ timeMs }) => timeMs)) ?? 0;
  const findings = [...slowKinds(kinds, usualMs), ...passedOverKinds(kinds)];
  const nothing = 'No kind of set stands out yet as slow or passed over.';
  return { games: records.length, kinds, findings: findings.length > 0 ? findings : [nothing] };
}

function slowKinds(kinds: Habit[], usualMs: Ms): string[] {
  const timeLost = ({ found, medianMs }: Habit) => found * ((medianMs ?? 0) - usualMs);
  return kinds
    .map((habit) => ({ ...habit, medianMs: habit.medianMs ?? 0 }))
    .filter(
      ({ found, medianMs }) => found >= SLOW.leastFound && medianMs > SLOW.timesUsual * usualMs,
    )
    .sort((a, b) => timeLost(b) - timeLost(a))
    .slice(0, FINDINGS_OF_A_SORT)
    .map(
      ({ kind, medianMs }) =>
        `You take ${roughTime(medianMs)} over sets ${kind}, against ${roughTime(usualMs)} over all.`,
    );
}

function passedOverKinds(kinds: Habit[]): string[] {
  return kinds
    .filter(({ deviation }) => deviation < PASSED_OVER_DEVIATIONS)
    .sort((a, b) => a.deviation - b.deviation)
    .slice(0, FINDINGS_OF_A_SORT)
    .map(
      ({ kind, found, byChance }) =>
        `You pass over sets ${kind}: you took ${found}, where chance would give ${Math.round(byChance)}.`,
    );
}
