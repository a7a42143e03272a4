import { capitalized } from '../../../core/words.ts';
import type { Cell } from '../grid.ts';
import type { Tiled } from '../position.ts';
import { type HintPage, hintPages } from '../telling/hint-pages.ts';
import { describeGuess } from '../telling/hint-words.ts';
import { describeCell } from '../words.ts';
import { NOTHING_TO_OPEN } from './analyze.ts';
import { ImpossiblePosition } from './fault.ts';
import { type Hint, hintForPlayer } from './hint.ts';
import { type Odds, solve } from './odds.ts';

/** All that the analysis board shows of a position, as plain data that a worker can send. */
export interface Findings {
  /** Whether there is a move, or why the position is impossible. */
  verdict: string;
  /** Left out for an impossible position. */
  odds?: Odds;
  /** The number that cannot hold. */
  fault?: Cell;
  /** The page that marks the next move. */
  answer?: HintPage;
  /** The pages that prove the move safe. A guess has none. */
  proof?: HintPage[];
}

export function findingsOf(position: Tiled): Findings {
  try {
    const solution = solve(position);
    const { odds } = solution;
    const hint = hintForPlayer(solution);
    if (!hint) return { verdict: NOTHING_TO_OPEN, odds };
    const pages = hintPages(hint, position);
    const proof = hint.kind === 'guess' ? undefined : pages;
    return { verdict: verdictOn(hint, position, odds), odds, answer: pages.at(-1), proof };
  } catch (error) {
    if (!(error instanceof ImpossiblePosition)) throw error;
    const fault = error.fault === 'count' ? undefined : error.fault;
    return { verdict: `${capitalized(error.message)}.`, fault };
  }
}

function verdictOn(hint: Hint, position: Tiled, { safe }: Odds): string {
  const place = describeCell(position, hint.cell);
  if (hint.kind === 'guess') return describeGuess(hint, place);
  const move = hint.kind === 'safe' ? `${place} is safe` : `the flag at ${place} is wrong`;
  return `There is a move: ${move}.${safe.length > 1 ? ` In all, ${safe.length} cells are safe.` : ''}`;
}
