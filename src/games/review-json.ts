import type { Habits, Review } from '../core/review.ts';
import type { FinishedGame } from './summary.ts';

/** What `deduce review --json` prints, and the library's `review` gives. */
export function reviewJson({ record, summary }: FinishedGame, review: Review, habits?: Habits) {
  const { id, game, source } = record;
  return { id, game, source, scoreMs: summary.scoreMs, ...review.data, habits };
}
