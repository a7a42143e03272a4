import { Match } from '../../../core/match.ts';
import { blastOrigin } from '../finale.ts';
import { minesRules } from '../rules.ts';
import type { MinesRecord, MinesView } from '../types.ts';
import { type Hint, hintInsteadOf } from './hint.ts';
import { solve } from './odds.ts';

/** What could have been known before the move that lost a game. */
export interface PostMortem {
  before: MinesView;
  /** The chance that the fatal cell was a mine. */
  risk: number;
  better: Hint;
}

export function postMortemOf(record: MinesRecord): PostMortem | undefined {
  const after = Match.replay(minesRules, record).frame().view;
  const before = Match.replay(minesRules, { ...record, log: record.log.slice(0, -1) }).frame().view;
  const fatal = after && blastOrigin(after);
  if (!before || fatal === undefined) return undefined;
  const solution = solve(before);
  const better = hintInsteadOf(solution, fatal);
  return better && { before, risk: solution.odds.probabilities[fatal] ?? 1, better };
}
