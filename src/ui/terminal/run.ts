import type { Leaderboard } from '../../online/leaderboard.ts';
import type { Player } from '../../session/player.ts';
import type { Launch } from '../shared/launch.ts';
import { launched } from '../shared/launch.ts';
import { App } from './app.ts';
import { MenuScreen } from './screens/menus.ts';
import { openReview } from './screens/review.ts';

/** The full-screen face. It runs until the player quits, which ends the process. */
export async function runTerminal(
  player: Player,
  leaderboard: Leaderboard,
  launch: Launch,
): Promise<void> {
  // A game that cannot start says why on the normal screen.
  const session = launch.request && (await player.start(launched(launch.request, launch)));
  const app = new App(player, leaderboard, launch);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => app.quit(signal));
  }
  process.on('SIGTSTP', () => app.suspend());
  process.on('SIGCONT', () => app.takeTerminal());

  app.takeTerminal();
  app.enqueue(async () => {
    await app.open(new MenuScreen(app));
    if (launch.game) await app.open(new MenuScreen(app, launch.game));
    if (launch.watch) await openReview(app, launch.watch, { watching: true });
    await app.play(session);
  });
}
