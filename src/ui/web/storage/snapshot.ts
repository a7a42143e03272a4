import { type Summary, sameCategory } from '../../../games/summary.ts';
import type { History, PageQuery, Series } from '../../../history/history.ts';
import { seriesOf } from '../../../history/series.ts';
import { BrowserHistory, byDate } from './browser-history.ts';

/**
 * A history whose lists and statistics are as they stand now. IndexedDB keeps no totals, so a page
 * that shows several would read every summary for each. A server's history is given back as it is.
 */
export async function snapshotOf(history: History): Promise<History> {
  if (!(history instanceof BrowserHistory)) return history;
  return new Snapshot(history, await history.everySummary());
}

class Snapshot extends BrowserHistory {
  readonly #summaries: Summary[];

  constructor({ database }: BrowserHistory, summaries: Summary[]) {
    super(database);
    this.#summaries = summaries;
  }

  override async series(): Promise<Series[]> {
    return seriesOf(this.#summaries);
  }

  override async summaries({ category, before, limit }: PageQuery): Promise<Summary[]> {
    return this.#summaries
      .filter((game) => !category || sameCategory(game, category))
      .filter((game) => !before || byDate(game, before) < 0)
      .reverse()
      .slice(0, limit);
  }
}
