import type { Clock } from '../core/clock.ts';
import type { GameTypes } from '../core/game.ts';
import type { LocalSeat } from '../core/local-seat.ts';
import { randomId } from '../core/system.ts';
import { type AnyRequest, definitionOf } from '../games/registry.ts';
import { summarize, wasPlayed } from '../games/summary.ts';
import { bestBesides } from '../history/history.ts';
import { endingOf } from './ending.ts';
import { GameSession } from './game-session.ts';
import type { HistoryGuard } from './history-guard.ts';
import { dayOfSeed, keepSeed } from './seeds.ts';

/** How much of the clock a killed program can lose. */
const CLOCK_SAVE_MS = 1000;

export interface SessionStart {
  again: AnyRequest;
  seed?: string;
  /** The owner under which it was claimed, if the game so far is in the history already. */
  claimedAs?: string;
}

/** A session at a local match, which it saves as it goes and stores when it ends. */
export class LocalSession<G extends GameTypes> extends GameSession<G> {
  readonly seat: LocalSeat<G>;
  readonly #owner: string;
  readonly #guard: HistoryGuard;
  readonly #clock: Clock;
  readonly #unsubscribe: () => void;
  #saved: { steps: number; deal: G['deal'] } | undefined;
  #cancelClockSave: (() => void) | undefined;

  constructor(seat: LocalSeat<G>, start: SessionStart, guard: HistoryGuard, clock: Clock) {
    const { log, deal } = seat.record();
    super(seat.record(), start.again);
    this.seat = seat;
    this.seed = start.seed;
    this.day = dayOfSeed(start.seed);
    this.#owner = start.claimedAs ?? randomId();
    this.#guard = guard;
    this.#clock = clock;
    this.#saved = start.claimedAs ? { steps: log.length, deal } : undefined;

    this.#unsubscribe = this.seat.subscribe(() => this.#keep());
    this.#keep();
  }

  override get shownDeal(): G['deal'] {
    const { origin, deal } = this.seat.record();
    return origin === 'debugged' ? deal : undefined;
  }

  async leave(): Promise<void> {
    await this.seat.act({ type: 'pause' });
    this.#stopKeeping();
    await this.written;
  }

  #keep(): void {
    this.#cancelClockSave?.();
    const { outcome, running, step } = this.seat.frame;
    if (outcome) {
      this.#stopKeeping();
      this.write(() => this.#finish());
    } else if (running || step > 0 || this.#saved) {
      this.write(() => this.#save());
    }
    if (running) this.#cancelClockSave = this.#clock.after(CLOCK_SAVE_MS, () => this.#keep());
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
    const isFirstSave = this.#saved === undefined;
    const result = await this.#guard.write((history) =>
      history.saveProgress({
        id: this.id,
        game: this.game,
        level: definitionOf(this.game).levelOf(this.options),
        elapsedMs: record.elapsedMs,
        savedAt: new Date().toISOString(),
        owner: this.#owner,
        head: headIsSaved ? undefined : { ...record, log: [] },
        from,
        actions: log.slice(from),
        input: record.input,
      }),
    );
    // After a failure nothing is marked as saved, so the next save catches up.
    if (result === 'saved') {
      this.#saved = { steps, deal: record.deal };
      const { id, game, seed } = this;
      if (isFirstSave && seed !== undefined)
        await this.#guard.write((history) => keepSeed(history, { id, game, seed }));
    }
    if (result === 'taken') await this.#yield();
    if (result === 'unknown') {
      this.#saved = undefined;
      await this.#save();
    }
  }

  async #yield(): Promise<void> {
    this.#stopKeeping();
    await this.seat.act({ type: 'pause' });
    this.end(undefined);
  }

  async #finish(): Promise<void> {
    const record = this.seat.record();
    const game = summarize(record);
    await this.#guard.retry();
    const bestMs = await this.#guard.read((history) => bestBesides(history, game.summary));
    const kept = wasPlayed(record) ? game : null;
    const held = await this.#guard.store((history) => history.finish(this.id, this.#owner, kept));
    this.end(held === false ? undefined : endingOf(game, bestMs));
  }
}
