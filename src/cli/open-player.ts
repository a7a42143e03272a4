import type { History } from '../history/history.ts';
import { DataFile } from '../history/sqlite/data-file.ts';
import { SqliteHistory } from '../history/sqlite/sqlite-history.ts';
import { Leaderboard } from '../online/leaderboard.ts';
import { Player } from '../session/player.ts';
import { warn } from './output.ts';
import { historyPath } from './places.ts';

export function openHistory(notify = warn): History {
  const file = new DataFile(historyPath(), notify);
  process.on('exit', () => void file.close());
  return new SqliteHistory(file);
}

export interface Opened {
  player: Player;
  leaderboard: Leaderboard;
}

export async function openPlayer(): Promise<Opened> {
  const history = openHistory((notice) => void player.notices.hold(notice));
  const player: Player = new Player(history, { loadOnline: async () => leaderboard });
  const leaderboard = new Leaderboard(player, 'terminal');
  await player.loadSettings();
  return { player, leaderboard };
}

/** For a command with no face, whose notices go to standard error. */
export async function withPlayer(work: (opened: Opened) => Promise<void>): Promise<void> {
  const opened = await openPlayer();
  opened.player.notices.printWith(warn);
  await work(opened).finally(() => opened.leaderboard.close());
}
