import type { Leaderboard } from '../../online/leaderboard.ts';
import type { Player } from '../../session/player.ts';
import type { Launch } from '../shared/launch.ts';
import type { Dialogue } from './dialogue.ts';

/** What every menu needs. */
export interface PromptContext {
  dialogue: Dialogue;
  player: Player;
  leaderboard: Leaderboard;
  launch: Launch;
}
