import type { Totals } from '../core/measures.ts';
import { isSoloPlay, type Summary, sameCategory, whyUnranked } from '../games/summary.ts';
import type { Series } from './history.ts';

export function emptyTotals(): Totals {
  return { all: {}, wins: {}, splitsMs: {} };
}

/** What one game adds to its category's totals, which a history may keep as running sums. */
export function* additionsOf(
  summary: Summary,
): Generator<[part: keyof Totals, key: string, amount: number]> {
  if (!isSoloPlay(summary)) return;
  const { measures, ranked, timeMs, splitsMs } = summary;
  for (const [name, amount] of Object.entries(measures)) yield ['all', name, amount];
  if (whyUnranked(summary)) return;
  for (const split of splitsMs) yield ['splitsMs', `${split}`, 1];
  if (!ranked) return;
  for (const [name, amount] of Object.entries({ ...measures, games: 1, timeMs }))
    yield ['wins', name, amount];
}

/** Sorts summaries, given oldest first, into their series. */
export function seriesOf(summaries: Iterable<Summary>): Series[] {
  const all: Series[] = [];
  for (const summary of summaries) {
    if (!isSoloPlay(summary)) continue;
    let series = all.find((each) => sameCategory(each, summary));
    if (!series) {
      const { game, level, variant } = summary;
      series = {
        game,
        level,
        variant,
        outcomes: [],
        scoresMs: [],
        imported: [],
        totals: emptyTotals(),
      };
      all.push(series);
    }
    series.outcomes.push(summary.outcome);
    series.scoresMs.push(summary.ranked ? summary.scoreMs : null);
    series.imported.push(Number(summary.origin === 'foreign'));
    for (const [part, key, amount] of additionsOf(summary)) {
      const sums: Record<string, number> = series.totals[part];
      sums[key] = (sums[key] ?? 0) + amount;
    }
  }
  return all;
}
