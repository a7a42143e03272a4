import type { Random } from './random.ts';

/** One position to solve, as plain data. A game says what its positions and answers are. */
export interface Task<Position = unknown, Answer = unknown> {
  /** The technique that it needs, or in a lesson the kind of exercise that it is. */
  technique: string;
  /** What the player is asked to do, in a sentence. */
  question: string;
  position: Position;
  /** Every one of these is right. */
  answers: Answer[];
}

/** A task that was cut from a finished game. */
export interface FoundDrill<T extends Task = Task> {
  /** How many actions of the game came before it. */
  step: number;
  /** What happened there, as in "You thought for 8 s at this point of a game." */
  why: string;
  task: T;
}

/** What a task's own controls make of the player's answer. */
export interface Verdict {
  isRight: boolean;
  /** Why it is wrong, or what was to be seen. */
  reason: string;
}

/** Something that a player can get better at, and that has drills. */
export interface Technique {
  id: string;
  title: string;
  /** What to look for, in a sentence. */
  summary: string;
}

export interface Stage {
  /** A sentence or two, which stay over its tasks. */
  text: string;
  /** What `deal` is asked for. */
  technique: string;
  /** How many right answers it takes. */
  count: number;
}

export interface Lesson {
  /** No two lessons have the same, even of different games. */
  id: string;
  title: string;
  stages: readonly Stage[];
  /** The level of a real game that it leads to. */
  playNext?: string;
}

/** A game's course and drills. */
export interface Teaching<T extends Task = Task> {
  /** The easiest first. */
  readonly techniques: readonly Technique[];
  readonly lessons: readonly Lesson[];
  /** A fresh task of a technique, or of any kind that a lesson names. */
  deal(technique: string, random: Random): T;
  /** The same task turned or relabelled, so that its pattern is learned and not its picture. */
  disguise(task: T, random: Random): T;
  /** Whether a task that comes back from storage is sound. */
  isTask(stored: Task): stored is T;
}
