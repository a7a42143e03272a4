import type { ZodMiniType } from 'zod/mini';
import type { GameTypes, Ms } from './game.ts';
import type { Measures } from './measures.ts';
import type { Random } from './random.ts';
import type { GameRecord, LoggedAction, TimedAction } from './record.ts';

/** How a leaderboard referees one game, and judges its records. */
export interface RankingRules<G extends GameTypes> {
  readonly moves: readonly G['move']['type'][];
  readonly actionSchema: ZodMiniType<TimedAction<G>>;
  readonly viewSchema: ZodMiniType<G['view']>;

  standardOptions(level: string, deal?: string): G['options'];
  /** A deal that is worth ranking. `move` is the one that waits for it, if any does. */
  deal(options: G['options'], random: Random, move?: G['move']): G['deal'];
  /** Why a referee never takes this action, whatever the state of the game. */
  forbids(action: LoggedAction<G>): G['refusal'] | 'refereed' | undefined;
  /** The view after an action, as far as it can be told without the referee's secrets. */
  foresee(view: G['view'], action: LoggedAction<G>): G['view'];

  /** Why a legal win on a ranked level cannot be ranked, if it cannot. */
  objection(record: GameRecord<G>, measures: Measures): string | undefined;
  isSuperhuman(options: G['options'], measures: Measures, timeMs: Ms): boolean;
  /** A text that is the same for a deal and for every disguise of it. */
  fingerprint(options: G['options'], deal: G['deal']): string;
}
