import type { GameTypes, Ms, Outcome } from '../core/game.ts';
import type { RecordOf } from '../core/record.ts';
import { exactTime, type Figure } from '../core/words.ts';
import { definitionOf } from '../games/registry.ts';
import { type FinishedGame, type Summary, whyUnranked } from '../games/summary.ts';

/** All that an end screen says. */
export interface Ending<G extends GameTypes = GameTypes> {
  record: RecordOf<G>;
  summary: Summary;
  outcome: Outcome;
  headline: string;
  isNewBest: boolean;
  figures: Figure[];
  /** That this is a new best, or why it cannot be one. */
  note?: string;
}

const NOT_COMPARED = 'Your history is out of reach, so your best time is not known.';

const HEADLINES: Record<Outcome, string> = {
  won: 'You win!',
  lost: 'You lose.',
  abandoned: 'You gave up.',
};

/** The earlier best is null if there is none, and undefined if the history could not tell. */
export function endingOf(
  { record, summary }: FinishedGame,
  earlierBestMs: Ms | null | undefined,
): Ending {
  const { outcome, timeMs, scoreMs, ranked } = summary;
  const definition = definitionOf(summary.game);
  const isNewBest = ranked && earlierBestMs !== undefined && scoreMs < (earlierBestMs ?? Infinity);
  const bestMs = isNewBest ? scoreMs : earlierBestMs;

  const figures: Figure[] = [{ label: 'Time', value: exactTime(timeMs) }];
  if (definition.hasPenalties && outcome === 'won') {
    figures.push({ label: 'Adjusted time', value: exactTime(scoreMs) });
  }
  if (bestMs !== undefined) {
    figures.push({ label: 'Best time', value: bestMs === null ? 'none yet' : exactTime(bestMs) });
  }
  figures.push(...definition.figures(summary.measures, timeMs));

  const unknown = ranked && bestMs === undefined ? NOT_COMPARED : undefined;
  const note = isNewBest ? celebrate(scoreMs, earlierBestMs) : (whyUnranked(summary) ?? unknown);
  return { record, summary, outcome, headline: HEADLINES[outcome], isNewBest, figures, note };
}

function celebrate(scoreMs: Ms, earlierBestMs: Ms | null): string {
  if (earlierBestMs === null) return 'New best time!';
  return `New best time, by ${exactTime(earlierBestMs - scoreMs)}!`;
}
