import type { GameTypes } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import type { GameRecord, LoggedAction, Setup } from '../../core/record.ts';
import { definitionOf } from '../../games/registry.ts';
import { rankingRulesOf } from '../../protocol/rankings.ts';
import type { GameState } from '../../protocol/wire.ts';
import type { Instant, Tables } from '../database/tables.ts';

export type RefereedAction = LoggedAction<GameTypes>;

/** What a game's row holds of it before any turn. */
export interface RefereedSetup extends Setup<GameTypes> {
  level: string;
  dealKind?: string;
}

/** A refereed game in memory. Its row and its turns make it, so any server can. */
export class LiveGame {
  readonly row: Tables['games'];
  readonly setup: RefereedSetup;
  turns = 0;
  /** Every action sent, whether or not it was taken. An empty turn counts as one. */
  moves = 0;
  lastActions = '';
  readonly #match: Match<GameTypes>;
  readonly #wasted: Record<string, number> = {};
  #refusals: (string | null)[] = [];
  #now: Instant;

  constructor(row: Tables['games']) {
    this.row = row;
    this.setup = JSON.parse(row.setup);
    this.#now = row.started_at;
    this.#match = new Match(definitionOf(row.game).rules, this.setup, () => this.#now);
  }

  /** By its turns alone. A time-out counts once a turn has come after it. */
  get isOver(): boolean {
    return this.#match.outcome !== undefined;
  }

  /** When its last turn was, or else its start. */
  get playedAt(): Instant {
    return this.#now;
  }

  /** Plays a turn that another server, or an earlier run, has stored. */
  replay({ at, actions, deal }: Tables['turns']): void {
    this.play(JSON.parse(actions), at, () => JSON.parse(deal ?? ''));
  }

  /** Plays a turn, and gives the row that stores it. */
  play(
    actions: RefereedAction[],
    at: Instant,
    dealFor: (action: RefereedAction) => unknown,
  ): Tables['turns'] {
    // The clocks of two servers may differ, and a game's must never run backwards.
    this.#now = Math.max(this.#now, at);
    let deal: unknown;
    this.#refusals = actions.map((action) => {
      const refusal = this.#act(action);
      if (refusal !== 'undealt') return refusal;
      deal = dealFor(action);
      this.#match.supplyDeal(deal);
      return this.#act(action);
    });
    this.moves += Math.max(1, actions.length);
    this.lastActions = JSON.stringify(actions);
    return {
      game_id: this.row.id,
      turn: this.turns++,
      at: this.#now,
      actions: this.lastActions,
      deal: deal ? JSON.stringify(deal) : null,
    };
  }

  record(): GameRecord {
    return { ...this.#match.record(), input: { wasted: this.#wasted } };
  }

  /** All that its player is sent. */
  stateAt(now: Instant): GameState {
    const frame = this.#match.frame();
    if (frame.running) frame.elapsedMs += Math.max(0, now - this.#now);
    return {
      id: this.row.id,
      game: this.row.game as GameState['game'],
      level: this.setup.level,
      deal: this.setup.dealKind,
      day: this.row.day ?? undefined,
      isLaterTry: this.setup.origin === 'retried',
      turn: this.turns,
      refusals: this.#refusals,
      frame: { ...frame, view: frame.view },
      record: frame.outcome && this.record(),
    };
  }

  #act(action: RefereedAction): string | null {
    const forbidden = rankingRulesOf(this.row.game).forbids(action);
    if (forbidden) return forbidden;
    const result = this.#match.act(action);
    if (result.ok) return null;
    if (result.code !== 'undealt' && result.code !== 'over') {
      this.#wasted[action.type] = (this.#wasted[action.type] ?? 0) + 1;
    }
    return result.code;
  }
}
