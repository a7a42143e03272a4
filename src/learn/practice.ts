import { Stopwatch } from '../core/clock.ts';
import type { Ms } from '../core/game.ts';
import { type Random, seededRandom } from '../core/random.ts';
import { MAX_GAME_MS } from '../core/schema.ts';
import { randomId } from '../core/system.ts';
import type { Task, Verdict } from '../core/teaching.ts';
import type { Figure } from '../core/words.ts';
import type { AnyRequest, GameId } from '../games/registry.ts';
import { forgetDueTimes } from '../history/due-times.ts';
import type { History } from '../history/history.ts';
import type { Attempt } from '../history/learning.ts';
import type { Player } from '../session/player.ts';
import { type Answer, type Bookmark, keepBookmark } from './bookmark.ts';

/** A task, with what is said over it. */
export interface Exercise {
  game: GameId;
  task: Task;
  /** A lesson's words, or where a drill came from. It may be empty. */
  text: string;
  /** Of the player's own drill. */
  drillId?: string;
}

/** What a practice ends with. */
export interface PracticeResult {
  headline: string;
  figures: Figure[];
  nextLesson?: { id: string; title: string };
  /** A real game that it leads to. */
  playNext?: AnyRequest;
}

export type NewAttempt = Omit<Attempt, 'id' | 'at'>;

/** What makes one kind of practice: a lesson, a round of drills or a sprint. */
export interface Plan {
  title: string;
  /** What its bookmark is kept under. A round of drills needs none, since each answer stands alone. */
  bookmarkName?: string;
  /** A practice against the clock waits to be started, and goes straight on after a right answer. */
  limitMs?: Ms;
  /** Said while it waits. */
  rules?: string;
  /** Undefined once it is over. */
  next(answered: readonly Answer[], random: Random): Exercise | undefined;
  progress(answered: readonly Answer[]): string;
  /** What to keep after the latest answer, which was to the given exercise. */
  attemptAfter(answered: readonly Answer[], exercise: Exercise): NewAttempt | undefined;
  finish(answered: readonly Answer[]): PracticeResult & { attempt?: NewAttempt };
}

const MARK_EVERY_MS = 1000;

/** One run of tasks, for any face to draw. It changes no count, streak or habit of real play. */
export class Practice {
  /** Undefined once it is over. */
  exercise: Exercise | undefined;
  /** On the present exercise, once it has been answered. */
  verdict: Verdict | undefined;
  result: PracticeResult | undefined;
  /** How many exercises have been shown, which tells each from the last. */
  shown = 0;
  readonly #player: Player;
  readonly #plan: Plan;
  readonly #seed: string;
  readonly #answered: Answer[];
  readonly #stopwatch: Stopwatch;
  readonly #listeners = new Set<() => void>();
  #shownAtMs = 0;
  #cancelTimeUp: (() => void) | undefined;
  #cancelMark: (() => void) | undefined;
  #written: Promise<unknown> = Promise.resolve();

  constructor(player: Player, plan: Plan, { seed, answers, elapsedMs }: Bookmark) {
    this.#player = player;
    this.#plan = plan;
    this.#seed = seed;
    this.#answered = [...answers];
    this.#stopwatch = new Stopwatch(() => player.clock.now(), elapsedMs);
    if (!plan.limitMs) this.resume();
    this.#advance();
  }

  get title(): string {
    return this.#plan.title;
  }

  /** Such as "3 of 10". */
  get progress(): string {
    return this.#plan.progress(this.#answered);
  }

  get bookmark(): Bookmark {
    const elapsedMs = Math.min(MAX_GAME_MS, this.#stopwatch.elapsedMs);
    return { seed: this.#seed, answers: [...this.#answered], elapsedMs };
  }

  /** Undefined with no limit. */
  get leftMs(): Ms | undefined {
    const { limitMs } = this.#plan;
    return limitMs && Math.max(0, limitMs - this.#stopwatch.elapsedMs);
  }

  /** While it is paused, a face must not show the task. */
  get isPaused(): boolean {
    return !this.#stopwatch.running && !this.result;
  }

  /** What a face shows in place of the task, while it is paused. */
  get pauseWords(): { text: string; button: string } {
    const button = this.#stopwatch.elapsedMs === 0 ? 'Start' : 'Resume';
    return { text: this.#plan.rules ?? 'Paused.', button };
  }

  subscribe(changed: () => void): () => void {
    this.#listeners.add(changed);
    return () => this.#listeners.delete(changed);
  }

  /** Only a task's first answer counts. */
  answer(verdict: Verdict): void {
    const { exercise } = this;
    if (!exercise || this.verdict || this.isPaused) return;
    const timeMs = Math.min(MAX_GAME_MS, this.#stopwatch.elapsedMs - this.#shownAtMs);
    this.#answered.push({ isRight: verdict.isRight, timeMs });
    this.#keep(this.#plan.attemptAfter(this.#answered, exercise));
    this.#mark();
    this.verdict = verdict;
    if (verdict.isRight && this.#plan.limitMs) this.#advance();
    else this.#changed();
  }

  /** Goes on from a task that has been answered. */
  next(): void {
    if (this.verdict) this.#advance();
  }

  pause(): void {
    this.#stopwatch.stop();
    this.#cancelTimeUp?.();
    this.#cancelMark?.();
    this.#mark();
    this.#changed();
  }

  resume(): void {
    if (!this.isPaused) return;
    this.#stopwatch.run();
    const { leftMs } = this;
    if (leftMs !== undefined) {
      this.#cancelTimeUp = this.#player.clock.after(leftMs, () => this.#finish());
      this.#markAsTimePasses();
    }
    this.#changed();
  }

  /** Settles once all that was answered is stored. */
  async leave(): Promise<void> {
    this.pause();
    await this.#written;
  }

  #advance(): void {
    this.verdict = undefined;
    const random = seededRandom(`${this.#seed} ${this.#answered.length}`);
    this.exercise = this.#plan.next(this.#answered, random);
    this.shown++;
    this.#shownAtMs = this.#stopwatch.elapsedMs;
    if (this.exercise) this.#changed();
    else this.#finish();
  }

  #finish(): void {
    const { attempt, ...result } = this.#plan.finish(this.#answered);
    this.#keep(attempt);
    this.exercise = undefined;
    this.verdict = undefined;
    this.result = result;
    this.pause();
  }

  #keep(attempt: NewAttempt | undefined): void {
    if (!attempt) return;
    const whole = { id: randomId(), at: new Date().toISOString(), ...attempt };
    this.#store(async (history) => {
      await history.addAttempts([whole]);
      if (whole.kind === 'drill' && whole.subject) await forgetDueTimes(history);
    });
  }

  #mark(): void {
    const name = this.#plan.bookmarkName;
    if (!name || this.#answered.length === 0) return;
    const kept = this.result ? null : this.bookmark;
    this.#store((history) => keepBookmark(history, name, kept));
  }

  /** A reload or a kill leaves no time to save, and would give the seconds back. */
  #markAsTimePasses(): void {
    this.#cancelMark = this.#player.clock.after(MARK_EVERY_MS, () => {
      this.#mark();
      this.#markAsTimePasses();
    });
  }

  #store(write: (history: History) => Promise<void>): void {
    this.#written = this.#written.then(() => this.#player.guard.store(write));
  }

  #changed(): void {
    for (const changed of this.#listeners) changed();
  }
}
