import type { Leaderboard } from '../../online/leaderboard.ts';
import { type AnySession, abandon } from '../../session/game-session.ts';
import type { Player } from '../../session/player.ts';
import { type Launch, launched } from '../../session/requests.ts';
import { reviewGame } from '../shared/review.ts';
import { Dialogue, Quit } from './dialogue.ts';
import { askForGame, type PromptContext } from './home.ts';
import { minesBoard } from './mines/view.ts';
import { reviewReport } from './review.ts';
import { setBoard } from './set/view.ts';
import { takeTurns } from './turns.ts';
import { watch } from './watch.ts';

/** The face for screen readers and pipes: plain lines out, and one line in at a time. */
export async function runPrompt(
  player: Player,
  leaderboard: Leaderboard,
  asked: Launch,
): Promise<void> {
  const launch = { ...asked, deal: asked.deal ?? (await player.chosenDeal()) ?? 'safe' };
  const dialogue = new Dialogue();
  const context = { dialogue, player, leaderboard, launch };
  player.onNotice((notice) => dialogue.notify(notice));
  process.on('SIGTSTP', async () => {
    process.once('SIGCONT', await player.interrupt());
    process.kill(process.pid, 'SIGSTOP');
  });
  try {
    let session: AnySession | undefined = await firstGame(context);
    while (session) session = await play(context, session);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    await player.leave();
    dialogue.close();
  }
}

async function firstGame(context: PromptContext): Promise<AnySession> {
  const { dialogue, player, launch } = context;
  if (launch.request) return player.start(launched(launch.request, launch));
  const tried = launch.watch && (await watch(dialogue, player, launch.watch));
  return tried ?? askForGame(context, launch.game);
}

/** Plays one game, and gives the next, if the player wants one. */
async function play(context: PromptContext, session: AnySession): Promise<AnySession | undefined> {
  const { dialogue, player } = context;
  const board =
    session.game === 'mines'
      ? minesBoard(session, player.engine)
      : setBoard(session, player.palette);
  const rankReport = player
    .rankReportOf(session)
    .then((found) => [found?.text, found?.share].filter(Boolean).join('\n'));
  const wayOut = await takeTurns(dialogue, session, board);
  if (wayOut === 'home') {
    await player.leave();
    return askForGame(context, session.game);
  }
  if (wayOut === 'restart') {
    await abandon(session);
    return player.start(session.again);
  }
  // A refereed game waits on its server anyway. A local one never does.
  if (!session.refereed) void rankReport.then((text) => text && dialogue.interject(text));
  else if (await rankReport) dialogue.say(await rankReport);
  return askWhatNext(context, session);
}

async function askWhatNext(
  { dialogue, player }: PromptContext,
  session: AnySession,
): Promise<AnySession | undefined> {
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
