import type { Clock } from '../core/clock.ts';
import type { GameTypes } from '../core/game.ts';
import type { LocalSeat } from '../core/local-seat.ts';
import { definitionOf } from '../games/registry.ts';
import { summarize, wasPlayed } from '../games/summary.ts';
import { bestScoreIn } from '../history/history.ts';
import { type Ending, endingOf } from './ending.ts';
import { type GameRequest, type GameSession, TAKEN_OVER } from './game-session.ts';
import type { HistoryGuard } from './history-guard.ts';

/** How much of the clock a killed program can lose. */
const CLOCK_SAVE_MS = 1000;

export interface SessionParts<G extends GameTypes> {
  game: G['id'];
  seat: LocalSeat<G>;
  again: GameRequest;
  seed?: string;
  owner: string;
  /** Whether the game so far is in the history already. */
  resumed: boolean;
  guard: HistoryGuard;
  clock: Clock;
}

/** A session at a local match, which it saves as it goes and stores when it ends. */
export class LocalSession<G extends GameTypes> implements GameSession<G> {
  readonly id: string;
  readonly game: G['id'];
  readonly options: G['options'];
  readonly seat: LocalSeat<G>;
  readonly again: GameRequest;
  readonly ending: Promise<Ending<G> | undefined>;
  readonly whyInterrupted = TAKEN_OVER;
  readonly #parts: SessionParts<G>;
  readonly #unsubscribe: () => void;
  #end!: (ending: Ending<G> | undefined) => void;
  #saved: { steps: number; deal: G['deal'] } | undefined;
  #writes = Promise.resolve();
  #cancelClockSave: (() => void) | undefined;

  constructor(parts: SessionParts<G>) {
    const { id, options, log, deal } = parts.seat.record();
    this.id = id;
    this.game = parts.game;
    this.options = options;
    this.seat = parts.seat;
    this.again = parts.again;
    this.#parts = parts;
    this.#saved = parts.resumed ? { steps: log.length, deal } : undefined;
    this.ending = new Promise((resolve) => {
      this.#end = resolve;
    });
    this.#unsubscribe = this.seat.subscribe(() => this.#keep());
    this.#keep();
  }

  get seed(): string | undefined {
    return this.#parts.seed;
  }

  get shownDeal(): G['deal'] {
    const { origin, deal } = this.seat.record();
    return origin === 'debugged' ? deal : undefined;
  }

  async leave(): Promise<void> {
    await this.seat.act({ type: 'pause' });
    this.#stopKeeping();
    await this.#writes;
    if (this.seat.frame.step === 0)
      await this.#parts.guard.finish(this.id, this.#parts.owner, null);
  }

  /** Writes follow one another, so a slow history never gets them out of order. */
  #keep(): void {
    this.#cancelClockSave?.();
    const { outcome, running, step } = this.seat.frame;
    if (outcome) {
      this.#stopKeeping();
      this.#writes = this.#writes.then(() => this.#finish());
    } else if (running || step > 0 || this.#saved) {
      this.#writes = this.#writes.then(() => this.#save());
    }
    if (running) this.#cancelClockSave = this.#parts.clock.after(CLOCK_SAVE_MS, () => this.#keep());
  }

  #stopKeeping(): void {
    this.#unsubscribe();
    this.#cancelClockSave?.();
  }

  async #save(): Promise<void> {
    const { log, ...record } = this.seat.record();
    const steps = log.length;
    const from = this.#saved?.steps ?? 0;
    const headIsSaved = this.#saved !== undefined && this.#saved.deal === record.deal;
    const result = await this.#parts.guard.attempt((history) =>
      history.saveProgress({
        id: this.id,
        game: this.game,
        level: definitionOf(this.game).levelOf(this.options),
        elapsedMs: record.elapsedMs,
        savedAt: new Date().toISOString(),
        owner: this.#parts.owner,
        head: headIsSaved ? undefined : { ...record, log: [] },
        from,
        actions: log.slice(from),
        input: record.input,
      }),
    );
    // After a failure nothing is marked as saved, so the next save catches up.
    if (result === 'saved') this.#saved = { steps, deal: record.deal };
    if (result === 'taken') await this.#yield();
    if (result === 'unknown') {
      this.#saved = undefined;
      await this.#save();
    }
  }

  async #yield(): Promise<void> {
    this.#stopKeeping();
    await this.seat.act({ type: 'pause' });
    this.#end(undefined);
  }

  async #finish(): Promise<void> {
    const { guard, owner } = this.#parts;
    const record = this.seat.record();
    const game = summarize(record);
    const bestMs = await guard.attempt((history) => bestScoreIn(history, game.summary));
    const held = await guard.finish(this.id, owner, wasPlayed(record) ? game : null);
    this.#end(held ? endingOf(record, game.summary, bestMs ?? null) : undefined);
  }
}
