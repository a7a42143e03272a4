import type { Task, Verdict } from '../../core/teaching.ts';
import type { Player } from '../../session/player.ts';

/** What a game is given to show one task of a lesson, a drill or a sprint, in any face. */
export interface TaskSetting<T extends Task = Task> {
  player: Player;
  task: T;
  /** Call it once, when the player has answered. The task then shows why, and takes no other. */
  answer(verdict: Verdict): void;
}
