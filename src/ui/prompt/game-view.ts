import type { GameTypes } from '../../core/game.ts';
import type { GameSession } from '../../session/game-session.ts';
import type { Player } from '../../session/player.ts';
import type { Playback } from '../shared/playback.ts';
import type { TaskSetting } from '../shared/task-controls.ts';
import type { Dialogue } from './dialogue.ts';

/** One game as the prompt shows it. */
export interface PromptBoard {
  question: string;
  help: string[];
  draw(): string[];
  /** Plays a line, and gives the remark that it calls for, if any. */
  answer(line: string): Promise<string | undefined>;
  /** What others have changed on a shared board since it was last drawn. */
  changes(): string[];
  /** What there is to learn from how the game ended. */
  explainLoss?(): Promise<string | undefined>;
}

/** One task as the prompt shows it. The prompt itself says its question and its verdict. */
export interface PromptTask {
  /** What to type, such as "A safe cell". */
  question: string;
  /** How to read the task and to answer it, where the question does not say. */
  help?: string;
  draw(): string[];
  /** Takes a line. It gives a remark if the line was no answer, or only part of one. */
  answer(line: string): string | undefined;
  /** What is shown after the verdict, such as the steps of a proof. */
  explain(): string[];
}

/** All that the prompt knows of one game. */
export interface PromptView<G extends GameTypes> {
  board(player: Player, session: GameSession<G>): PromptBoard;
  drawReplay(player: Player, playback: Playback<G>): string[];
  loadTask?(): Promise<(setting: TaskSetting) => PromptTask>;
  /** Undefined where there are none. */
  drawOdds?(player: Player, playback: Playback<G>): Promise<string[] | undefined>;
  /** The cards of a room's find, in words. */
  describeFind?(player: Player, cards: readonly number[]): string;
  /** What is said before a variant's first game. */
  introduce?(player: Player, variant: string): string[];
  /** Levels that come before the others here. */
  firstLevels?: string[];
  /** A level's description, where another reads better here. */
  describeLevel?(detail: string): string;
  askForCustomLevel?(dialogue: Dialogue): Promise<string>;
  /** The kind of deal for a player who has asked for none. */
  usualDeal?(player: Player): Promise<string | undefined>;
}
