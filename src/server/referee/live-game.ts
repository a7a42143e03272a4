import * as z from 'zod/mini';
import type { GameTypes } from '../../core/game.ts';
import type { RankingRules } from '../../core/game-definition.ts';
import { type LateDealer, LiveMatch } from '../../core/live-match.ts';
import { Match } from '../../core/match.ts';
import type { GameRecord, LoggedAction } from '../../core/record.ts';
import { refuse } from '../../core/result.ts';
import { parse, parseJson } from '../../core/schema.ts';
import { recordEnvelope } from '../../games/parse-record.ts';
import { schemaOf } from '../../games/record-schemas.ts';
import { definitionOf } from '../../games/registry.ts';
import { type GameState, type Turn, turn } from '../../protocol/wire.ts';
import { type Instant, readStored, type Tables } from '../database/store.ts';
import { storedDeal } from './dealing.ts';

export type RefereedAction = LoggedAction<GameTypes>;

/** What a game's row holds of it before any turn. */
const refereedSetup = z.object({
  ...z.pick(recordEnvelope, { id: true, startedAt: true, origin: true }).shape,
  options: z.unknown(),
  deal: z.optional(z.unknown()),
  level: z.string(),
  dealKind: z.optional(z.string()),
});
export type RefereedSetup = z.output<typeof refereedSetup>;

/** Actions of the game's own, and nothing else: no pause, and no time but the server's. */
export function checkedActions(
  rules: RankingRules<GameTypes>,
  sent: Turn['actions'],
): RefereedAction[] {
  return sent.map((each) => {
    // Not a copy, since what was sent may have a hundred thousand keys.
    const { atMs: _, ...action } = parse(rules.actionSchema, Object.assign(each, { atMs: 0 }));
    return action;
  });
}

/** A refereed game in memory. Its row and its turns make it, so any server can. */
export class LiveGame {
  readonly row: Tables['games'];
  readonly setup: RefereedSetup;
  readonly rules: RankingRules<GameTypes>;
  turns = 0;
  /** Every action sent, whether or not it was taken. An empty turn counts as one. */
  moves = 0;
  lastActions = '';
  readonly #match: Match<GameTypes>;
  readonly #live: LiveMatch<GameTypes>;
  #refusals: (string | null)[] = [];
  #now: Instant;

  constructor(row: Tables['games'], rules: RankingRules<GameTypes>) {
    const definition = definitionOf(row.game);
    this.row = row;
    this.rules = rules;
    this.setup = readStored(() => {
      const setup = parse(refereedSetup, parseJson(row.setup));
      parse(schemaOf(row.game), { ...setup, log: [] });
      return setup;
    });
    this.#now = row.started_at;
    this.#match = new Match(definition.rules, this.setup, () => this.#now);
    this.#live = new LiveMatch(this.#match);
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
  async replay({ at, actions, deal }: Tables['turns']): Promise<void> {
    const played = readStored(() =>
      checkedActions(this.rules, parse(turn.shape.actions, parseJson(actions))),
    );
    await this.play(played, at, async () =>
      storedDeal(this.row.game, this.setup.options, deal ?? ''),
    );
  }

  /** Plays a turn, and gives the row that stores it. */
  async play(
    actions: RefereedAction[],
    at: Instant,
    dealer: LateDealer<GameTypes>,
  ): Promise<Tables['turns']> {
    // The clocks of two servers may differ, and a game's must never run backwards.
    this.#now = Math.max(this.#now, at);
    const wasDealt = this.#match.record().deal !== undefined;
    this.#refusals = [];
    for (const action of actions) {
      const forbidden = this.rules.forbids(action);
      const result = forbidden ? refuse(forbidden) : await this.#live.act(action, dealer);
      this.#refusals.push(result.ok ? null : result.code);
    }
    const deal = wasDealt ? undefined : this.#match.record().deal;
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
    return this.#live.record();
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
}
