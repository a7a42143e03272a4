import { exactTime } from '../core/words.ts';
import { definitionOf } from '../games/registry.ts';
import type { Summary } from '../games/summary.ts';
import type { RankingChoice } from '../protocol/rankings.ts';
import type { Ranking } from '../protocol/wire.ts';
import type { UploadOutcome } from './outbox.ts';

export const WILL_UPLOAD = 'This best will be uploaded once the leaderboard answers.';

/** Why an uploaded game is not on its board, if it is not. */
export function describeUpload(upload: UploadOutcome | undefined): string | undefined {
  if (upload?.status === 'refused') return upload.reason;
  return upload?.status === 'held'
    ? 'That was so quick that it is held for the host to look at.'
    : undefined;
}

export function describeRank(
  { board, deal }: RankingChoice,
  { own, entries }: Ranking,
): string | undefined {
  const [leader] = entries;
  if (!leader) return undefined;
  const place = `the ${board} board${deal && board !== 'daily' ? ` for the ${deal} deal` : ''}`;
  if (own?.rank === 1) return `You lead ${place}.`;
  const lead = `The lead is ${exactTime(leader.scoreMs)}, by ${leader.name}.`;
  return own ? `You rank ${own.rank} on ${place}. ${lead}` : lead;
}

/** A daily's result, with nothing in it that gives the deal away. */
export function shareLine(day: string, summary: Summary, rank: number | undefined): string {
  const { game, outcome, scoreMs, origin } = summary;
  const result = outcome === 'won' ? `won in ${exactTime(scoreMs)}` : 'not won';
  const standing = origin !== 'refereed' ? ', on a later try' : rank && `, rank ${rank}`;
  return `Deduce daily ${day}, ${definitionOf(game).title}: ${result}${standing || ''}`;
}
