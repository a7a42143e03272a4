import { type AnySession, whyNoRestart } from '../../session/game-session.ts';
import { NO_PAUSE, titleOf, WAYS_ON } from '../shared/words.ts';
import type { Dialogue } from './dialogue.ts';
import { choose } from './menu.ts';

/** One game as the prompt shows it. */
export interface PromptBoard {
  question: string;
  help: string[];
  draw(): string[];
  /** Plays a line, and gives the remark that it calls for, if any. */
  answer(line: string): Promise<string | undefined>;
  /** What there is to learn from how the game ended. */
  explainLoss?(): Promise<string | undefined>;
}

export type WayOut = 'over' | 'restart' | 'home';

const SHARED_HELP = 'p pauses, "give up" ends the game, r restarts, and q saves and quits.';

/** Plays turns until the game is over, or the player leaves it. */
export async function takeTurns(
  dialogue: Dialogue,
  session: AnySession,
  board: PromptBoard,
): Promise<WayOut> {
  const { seat } = session;
  let remark = session.refereed && `${titleOf(session)}. ${NO_PAUSE}`;
  while (!seat.frame.outcome) {
    if (!seat.frame.view) {
      const way = await askWhilePaused(dialogue);
      if (way !== 'resume') return way;
      await seat.act({ type: 'resume' });
    }
    show(dialogue, board, remark);
    const line = await dialogue.ask(board.question, session.ending);
    remark = undefined;
    if (line === undefined) break;
    if (/^(r|restart)$/i.test(line)) {
      remark = whyNoRestart(session);
      if (!remark) return 'restart';
    } else if (/^(p|pause)$/i.test(line))
      remark = (await seat.act({ type: 'pause' })).ok ? '' : NO_PAUSE;
    else if (/^give\s*up$/i.test(line)) await seat.act({ type: 'resign' });
    else if (/^(\?|help)$/i.test(line)) remark = [...board.help, SHARED_HELP].join('\n');
    else remark = await board.answer(line);
  }

  const ending = await session.ending;
  if (!ending) {
    dialogue.say(session.whyInterrupted);
    return 'home';
  }
  show(dialogue, board, remark);
  dialogue.say(ending.headline, ...ending.figures.map(({ label, value }) => `${label}: ${value}`));
  for (const sentence of [ending.note, await board.explainLoss?.()]) {
    if (sentence) dialogue.say(sentence);
  }
  return 'over';
}

function show(dialogue: Dialogue, board: PromptBoard, remark?: string): void {
  dialogue.newPage();
  dialogue.say(...board.draw(), ...(remark ? [remark] : []));
}

function askWhilePaused(dialogue: Dialogue): Promise<keyof typeof WAYS_ON> {
  dialogue.newPage();
  dialogue.say('Paused. The clock is stopped.');
  return choose(dialogue, 'Press Enter to resume, or choose', [
    { label: WAYS_ON.resume, value: 'resume', aliases: ['', 'p', 'r', 'y'] },
    { label: WAYS_ON.restart, value: 'restart' },
    { label: WAYS_ON.home, value: 'home' },
  ]);
}
