import type { Leaderboard } from '../../online/leaderboard.ts';
import type { GameSession } from '../../session/game-session.ts';
import type { RankReport } from '../../session/online.ts';
import type { Player } from '../../session/player.ts';
import type { Launch } from '../shared/launch.ts';
import { reviewGame } from '../shared/review.ts';
import type { PromptContext } from './context.ts';
import { Dialogue, Quit } from './dialogue.ts';
import { askForGame, startGame } from './home.ts';
import { practise, visitLearn } from './learn.ts';
import { reviewReport } from './review.ts';
import { takeTurns } from './turns.ts';
import { watch } from './watch.ts';

/** The face for screen readers and pipes: plain lines out, and one line in at a time. */
export async function runPrompt(
  player: Player,
  leaderboard: Leaderboard,
  launch: Launch,
): Promise<void> {
  const dialogue = new Dialogue();
  const context = { dialogue, player, leaderboard, launch };
  player.notices.printWith((notice) => dialogue.notify(notice));
  process.on('SIGTSTP', async () => {
    process.once('SIGCONT', await player.interrupt());
    process.kill(process.pid, 'SIGSTOP');
  });
  try {
    let session: GameSession | undefined = await firstGame(context);
    while (session) session = await play(context, session);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    await player.leave();
    dialogue.close();
  }
}

async function firstGame(context: PromptContext): Promise<GameSession | undefined> {
  const { dialogue, player, launch } = context;
  const { learn, seed } = launch;
  if (launch.room) {
    await (await import('./rooms/together.ts')).launchTogether(context, launch.room);
    return player.session;
  }
  if (learn) {
    const request = await (learn === true
      ? visitLearn(dialogue, player)
      : practise(dialogue, player, learn, seed));
    return request && startGame(context, request);
  }
  if (launch.request) return startGame(context, launch.request);
  const tried = launch.watch && (await watch(dialogue, player, launch.watch, launch.move));
  return tried ?? askForGame(context, launch.game, launch.variant);
}

/** Plays one game, and gives the next, if the player wants one. */
async function play(
  context: PromptContext,
  session: GameSession,
): Promise<GameSession | undefined> {
  const { dialogue, player } = context;

  const rankReport = new Promise<string>((resolve) => {
    const tell = ({ text, share, isAsking }: RankReport) => {
      if (!isAsking) resolve([text, share].filter(Boolean).join('\n'));
    };
    void player.watchRank(session, tell).then(() => resolve(''));
  });
  const wayOut = await takeTurns(dialogue, player, session);
  if (wayOut === 'home') {
    await player.leave();
    return askForGame(context, session.game);
  }
  if (wayOut !== 'over') return wayOut;
  // A refereed game waits on its server anyway. A local one never does.
  if (!session.refereed) void rankReport.then((text) => text && dialogue.interject(text));
  else if (await rankReport) dialogue.say(await rankReport);
  return askWhatNext(context, session);
}

async function askWhatNext(
  { dialogue, player }: PromptContext,
  session: GameSession,
): Promise<GameSession | undefined> {
  const ending = await session.ending;
  dialogue.say('Type "review" to learn from this game, or "watch" to step through it.');
  for (;;) {
    const answer = await dialogue.confirm('Play again?', ['review', 'watch']);
    if (typeof answer === 'boolean' || !ending)
      return answer ? player.start(session.again) : undefined;
    if (answer === 'review') dialogue.say(...reviewReport(await reviewGame(player, ending.record)));
    const tried = answer === 'watch' && (await watch(dialogue, player, ending.record));
    if (tried) return tried;
  }
}
