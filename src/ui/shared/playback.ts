import type { GameTypes, Ms } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import { clamp } from '../../core/numbers.ts';
import type { GameRecord, PathPoint } from '../../core/record.ts';
import type { Note } from '../../core/review.ts';
import { clockTime } from '../../core/words.ts';
import type { AnyGame } from '../../games/registry.ts';
import { definitionOf } from '../../games/registry.ts';
import { nameOf } from './room-review.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A leap goes this part of the way through the game. */
const LEAP = 0.1;
const TRAIL_MS = 1200;

/**
 * A finished game at any moment, for every face that shows one. Going back replays from the start,
 * which costs only moves plus cells.
 */
export class Playback<G extends GameTypes = AnyGame> {
  readonly record: GameRecord<G>;
  readonly endMs: Ms;
  /** How many actions have been played. */
  step = 0;
  atMs: Ms = 0;
  speed = 1;
  view: G['view'];
  readonly #notes: Note[];
  readonly #now: () => number;
  #match: Match<GameTypes>;
  /** While it plays, when its time was last moved on. */
  #tickedAt: number | undefined;

  constructor(record: GameRecord<G>, notes: Note[], now: () => number) {
    this.record = record;
    this.#notes = notes;
    this.#now = now;
    this.#match = this.#start();
    this.view = this.#match.frame().view;
    this.endMs = Match.replay(definitionOf(record.game).rules, record).elapsedMs;
  }

  get playing(): boolean {
    return this.#tickedAt !== undefined;
  }

  /** Whether there is a game left to try from here. */
  get isOver(): boolean {
    return this.#match.outcome !== undefined;
  }

  /** The move that comes next. */
  get next(): GameRecord<G>['log'][number] | undefined {
    return this.record.log[this.step];
  }

  /** What the review says of this very position. It is kept back during play, to spoil nothing. */
  get notes(): Note[] {
    return this.playing ? [] : this.#notes.filter(({ step }) => step === this.step);
  }

  get progress(): string {
    const { step, atMs, endMs, record } = this;
    const mover = nameOf(record, record.log[step - 1]?.by);
    const move = `move ${step} of ${record.log.length}${mover ? `, by ${mover}` : ''}`;
    return `${clockTime(atMs)} of ${clockTime(endMs)}, ${move}`;
  }

  /** Where the mouse has just been, oldest first, if the record knows. */
  get trail(): PathPoint[] {
    const path = this.record.input?.path ?? [];
    return path.filter(([atMs]) => atMs <= this.atMs && atMs > this.atMs - TRAIL_MS);
  }

  toggle(): void {
    if (!this.playing && this.atMs >= this.endMs && !this.next) this.goTo(0);
    this.#tickedAt = this.playing ? undefined : this.#now();
  }

  /** Moves on by the time that has passed. Call it before drawing each frame. */
  tick(): void {
    if (this.#tickedAt === undefined) return;
    const now = this.#now();
    this.seek(this.atMs + (now - this.#tickedAt) * this.speed);
    this.#tickedAt = this.atMs < this.endMs ? now : undefined;
  }

  seek(atMs: Ms): void {
    this.atMs = clamp(atMs, 0, this.endMs);
    this.#reach(this.record.log.findLastIndex((action) => action.atMs <= this.atMs) + 1);
  }

  /** Stops just after so many actions. */
  goTo(step: number): void {
    this.#tickedAt = undefined;
    this.#reach(clamp(step, 0, this.record.log.length));
    this.atMs = this.record.log[this.step - 1]?.atMs ?? 0;
  }

  /** Stops at the last instant before the move that a note is about. */
  show({ step, atMs }: Place): void {
    this.goTo(step);
    this.atMs = atMs;
  }

  /** Carries out a key's command, if it is one of the playback's. */
  run(command: string): void {
    const place = SPEEDS.indexOf(this.speed);
    const notable = this.#notes.filter(({ weight }) => weight > 0);
    const commands: Record<string, () => unknown> = {
      toggle: () => this.toggle(),
      forward: () => this.goTo(this.step + 1),
      backward: () => this.goTo(this.step - 1),
      start: () => this.goTo(0),
      end: () => this.goTo(this.record.log.length),
      leapForward: () => this.seek(this.atMs + LEAP * this.endMs),
      leapBackward: () => this.seek(this.atMs - LEAP * this.endMs),
      faster: () => this.setSpeed(SPEEDS[place + 1] ?? this.speed),
      slower: () => this.setSpeed(SPEEDS[place - 1] ?? this.speed),
      moment: () => {
        const note = notable.find(({ step }) => step > this.step) ?? notable.at(0);
        return note && this.show(note);
      },
    };
    commands[command]?.();
  }

  setSpeed(speed: number): void {
    this.tick();
    this.speed = speed;
  }

  #start(): Match<GameTypes> {
    return new Match(definitionOf(this.record.game).rules, this.record);
  }

  #reach(step: number): void {
    if (step === this.step) return;
    if (step < this.step) {
      this.#match = this.#start();
      this.step = 0;
    }
    while (this.step < step) this.#match.step(this.record.log[this.step++]);
    this.view = this.#match.frame().view;
  }
}

/** A place in a replay, after so many actions. */
export type Place = Pick<Note, 'step' | 'atMs'>;

/** The moment when that step's position appeared, so that playing on shows the pause which followed. */
export function placeAt({ log }: Pick<GameRecord, 'log'>, step: number): Place {
  return { step, atMs: log[Math.min(step, log.length) - 1]?.atMs ?? 0 };
}
