import * as z from 'zod/mini';
import type { Clock } from '../core/clock.ts';
import { GAME_IDS } from '../games/registry.ts';
import type { Summary } from '../games/summary.ts';
import type { History } from '../history/history.ts';
import { rankedCategories } from '../protocol/rankings.ts';
import type { Sent } from '../protocol/routes.ts';
import { INVALID_RECORD, receipt } from '../protocol/wire.ts';
import { ONLINE_PREFIX } from '../session/online.ts';
import { call, isRefusal, LeaderboardError } from './api.ts';
import type { Membership } from './membership.ts';

const SENT_PREFIX = `${ONLINE_PREFIX}sent.`;
const NOT_BEFORE_KEY = `${ONLINE_PREFIX}notBefore`;

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 300_000;

/** How far down a category's fastest games it looks for one that the server will rank. */
const DEPTH = 50;

/** What the server said of a game. */
const uploadOutcome = z.union([
  z.pick(receipt, { status: true }),
  z.object({ status: z.literal('refused'), reason: z.string() }),
]);
export type UploadOutcome = z.output<typeof uploadOutcome>;

const outcomeIn = (preferences: Record<string, unknown>, id: string) =>
  uploadOutcome.safeParse(preferences[SENT_PREFIX + id]).data;

/**
 * The personal bests that the server has not answered for. They are found in the history, and only
 * the answers are stored, so no crash can come between winning a game and queueing it.
 */
export class Outbox {
  /** Whether an upload is under way, or was when the program stopped it. */
  isBusy = false;
  /** Why the last round sent nothing and none is planned: the server has shut this device out. */
  refusal: string | undefined;
  /** The games that the last round could not send because the server is too old for them. */
  readonly tooNew = new Set<string>();
  readonly #history: History;
  readonly #membership: Membership;
  readonly #clock: Clock;
  #rounds: Promise<unknown> = Promise.resolve();
  readonly #afterRound: (() => void)[] = [];
  #failures = 0;
  #cancelRetry: (() => void) | undefined;
  #closed = false;

  constructor(history: History, membership: Membership, clock: Clock) {
    this.#history = history;
    this.#membership = membership;
    this.#clock = clock;
  }

  /** Tries everything that waits, and goes on trying in the background. It never fails. */
  send(): Promise<unknown> {
    this.#rounds = this.#rounds.then(async () => {
      await this.#round();
      for (const tell of this.#afterRound.splice(0)) tell();
    });
    return this.#rounds;
  }

  /** Settles once it has next tried to send. */
  nextRound(): Promise<void> {
    return new Promise((resolve) => this.#afterRound.push(resolve));
  }

  close(): void {
    this.#closed = true;
    this.#cancelRetry?.();
  }

  async outcomeOf(id: string): Promise<UploadOutcome | undefined> {
    return outcomeIn(await this.#history.preferences(), id);
  }

  /** In each category the fastest game, passing over those that the server will not rank. */
  async waiting(): Promise<Summary[]> {
    const preferences = await this.#history.preferences();
    const statusOf = ({ id }: Summary) => outcomeIn(preferences, id)?.status;
    const waiting: Summary[] = [];
    for (const category of GAME_IDS.flatMap(rankedCategories)) {
      const best = (await this.#history.fastest(category, DEPTH, 'fresh')).find(
        (game) => (statusOf(game) ?? 'ranked') === 'ranked',
      );
      if (best && !statusOf(best)) waiting.push(best);
    }
    return waiting;
  }

  /** The server's reason for each category whose very best it has refused. */
  async refusedBests(): Promise<string[]> {
    const preferences = await this.#history.preferences();
    const reasons: string[] = [];
    for (const category of GAME_IDS.flatMap(rankedCategories)) {
      const [best] = await this.#history.fastest(category, 1, 'fresh');
      const outcome = best && outcomeIn(preferences, best.id);
      if (outcome?.status === 'refused') reasons.push(outcome.reason);
    }
    return reasons;
  }

  async #round(): Promise<void> {
    this.#cancelRetry?.();
    this.refusal = undefined;
    try {
      if (!(await this.#membership.account())) return;
      const preferences = await this.#history.preferences();
      const notBefore = z.number().safeParse(preferences[NOT_BEFORE_KEY]).data ?? 0;
      if (notBefore > Date.now()) return this.#retryIn(notBefore - Date.now());
      await this.#uploadAll();
      this.#failures = 0;
    } catch (error) {
      const known = error instanceof LeaderboardError ? error : undefined;
      if (known?.shutsOut) this.refusal = known.message;
      else await this.#backOff(known?.retryAfterMs);
    }
    if (!this.#closed) this.isBusy = false;
  }

  async #uploadAll(): Promise<void> {
    const tried = new Set<string>();
    this.tooNew.clear();
    let objection: unknown;
    for (;;) {
      const games = (await this.waiting()).filter(({ id }) => !tried.has(id));
      if (games.length === 0) break;
      this.isBusy = true;
      for (const { id } of games) {
        tried.add(id);
        await this.#upload(id).catch((error: unknown) => {
          // One that is too large or too new for this server stays, and holds up no other.
          if (!(error instanceof LeaderboardError) || ![413, 422].includes(error.status ?? 0))
            throw error;
          if (isRefusal(error, 'too-new')) this.tooNew.add(id);
          objection = error;
        });
      }
    }
    if (objection) throw objection;
  }

  async #upload(id: string): Promise<void> {
    const body = (await this.#history.record(id)) as Sent<'upload'>['body'];
    const upload = await call(await this.#membership.connection(), 'upload', { body }).then(
      ({ status }): UploadOutcome => ({ status }),
      (error: unknown): UploadOutcome => {
        if (!(error instanceof LeaderboardError) || error.code !== INVALID_RECORD) throw error;
        return { status: 'refused', reason: error.message };
      },
    );
    await this.#history.setPreferences({ [SENT_PREFIX + id]: upload });
  }

  async #backOff(askedMs = 0): Promise<void> {
    const doubledMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The jitter keeps a classroom from coming back all at once.
    this.#retryIn(Math.max(askedMs, doubledMs * (1 + Math.random() / 2)));
    if (askedMs === 0) return;
    const wait = { [NOT_BEFORE_KEY]: Date.now() + askedMs };
    await this.#history.setPreferences(wait).catch(() => undefined);
  }

  #retryIn(delayMs: number): void {
    if (!this.#closed) this.#cancelRetry = this.#clock.after(delayMs, () => void this.send());
  }
}
