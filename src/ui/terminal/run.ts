import { splitLevel } from '../../core/variants.ts';
import type { Leaderboard } from '../../online/leaderboard.ts';
import type { Player } from '../../session/player.ts';
import { variantToIntroduce } from '../shared/introduction.ts';
import type { Launch } from '../shared/launch.ts';
import { launched } from '../shared/launch.ts';
import { App } from './app.ts';
import { openAnalysis } from './screens/analysis.ts';
import { HomeScreen } from './screens/home.ts';
import { LevelsScreen, VariantsScreen } from './screens/levels.ts';
import { openReview } from './screens/review.ts';
import { startGame } from './screens/start.ts';

/** The full-screen face. It runs until the player quits, which ends the process. */
export async function runTerminal(
  player: Player,
  leaderboard: Leaderboard,
  launch: Launch,
): Promise<void> {
  const { game, request } = launch;
  const variant = request ? splitLevel(request.level).variant : launch.variant;
  const isFirst = request && (await variantToIntroduce(player, request)) !== undefined;
  // A game that cannot start says why on the normal screen.
  const session = request && !isFirst ? await player.start(launched(request, launch)) : undefined;
  const showRoom =
    launch.room &&
    (await (
      await import('./rooms/together.ts')
    ).launchTogether(player, leaderboard, launch, launch.room));
  const app = new App(player, leaderboard, launch);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => app.quit(signal));
  }
  process.on('SIGTSTP', () => app.suspend());
  process.on('SIGCONT', () => app.takeTerminal());

  app.takeTerminal();
  app.enqueue(async () => {
    await app.open(new HomeScreen(app));
    if (game) await app.open(new LevelsScreen(app, game));
    if (game && variant) {
      await app.open(new VariantsScreen(app, game, variant));
      await app.open(new LevelsScreen(app, game, variant));
    }
    await showRoom?.(app);
    if (launch.watch) await openReview(app, launch.watch, { watching: true, step: launch.move });
    if (launch.analysis) await openAnalysis(app, launch.analysis.position);
    if (launch.learn) await app.open(new (await import('./screens/learn.ts')).LearnScreen(app));
    if (typeof launch.learn === 'object') {
      await (await import('./screens/practice.ts')).openPractice(app, launch.learn, launch.seed);
    }
    await (isFirst ? startGame(app, request) : app.play(session));
  });
}
