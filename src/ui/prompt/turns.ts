import type { GameSession } from '../../session/game-session.ts';
import type { Player } from '../../session/player.ts';
import { HOME, NO_PAUSE, PAUSE_MENU, PlayControls, RESUME } from '../shared/play-controls.ts';
import { meaningsOf } from '../shared/terms.ts';
import { rankWarning, titleOf } from '../shared/words.ts';
import type { Dialogue } from './dialogue.ts';
import { labelled } from './dialogue.ts';
import type { PromptBoard } from './game-view.ts';
import { choose } from './menu.ts';
import { VIEWS } from './views.ts';

const SHARED_HELP = 'p pauses, "give up" ends the game, r restarts, and q saves and quits.';

/** Plays turns until the game is over, or the player leaves it for home or for another. */
export async function takeTurns(
  dialogue: Dialogue,
  player: Player,
  session: GameSession,
): Promise<'over' | 'home' | GameSession> {
  const { seat } = session;
  const board = VIEWS[session.game].board(player, session);
  let remark = openingRemark(session);
  const controls = new PlayControls(player, session, (text) => {
    remark = text;
  });
  while (!seat.frame.outcome) {
    // A move that has been answered must outlast a kill.
    await session.written;
    if (session.isInterrupted) break;
    if (seat.frame.view) show(dialogue, board, remark);
    const line = seat.frame.view
      ? await dialogue.ask(board.question, session.ending)
      : await askWhilePaused(dialogue);
    remark = undefined;
    if (line === undefined) break;
    if (line === HOME.command && !seat.frame.view) return 'home';
    if (/^(r|restart)$/i.test(line)) {
      const next = await controls.restart();
      if (next) return next;
    } else if (/^(p|pause)$/i.test(line)) await controls.togglePause();
    else if (/^give\s*up$/i.test(line)) await controls.giveUp();
    else if (/^(\?|help)$/i.test(line)) remark = [...board.help, SHARED_HELP].join('\n');
    else remark = await board.answer(line);
  }

  const ending = await session.ending;
  if (!ending) {
    dialogue.say(session.whyInterrupted);
    return 'home';
  }
  // It comes first, since the board marks the cells that it cites.
  const explanation = await board.explainLoss?.();
  show(dialogue, board, remark);
  dialogue.say(ending.headline, ...ending.figures.map(labelled));
  dialogue.sayOnce(...meaningsOf(ending.figures));
  for (const sentence of [ending.note, explanation]) {
    if (sentence) dialogue.say(sentence);
  }
  return 'over';
}

function openingRemark(session: GameSession): string | undefined {
  const refereed = session.refereed && `${titleOf(session)}. ${NO_PAUSE}`;
  return [refereed, rankWarning(session)].filter(Boolean).join(' ');
}

function show(dialogue: Dialogue, board: PromptBoard, remark?: string): void {
  dialogue.newPage();
  dialogue.say(...board.draw(), ...(remark ? [remark] : []));
}

function askWhilePaused(dialogue: Dialogue) {
  dialogue.newPage();
  dialogue.say('Paused. The clock is stopped.');
  const choices = PAUSE_MENU.map((entry) => ({
    label: entry.label,
    value: entry.command,
    aliases: entry === RESUME ? ['', 'p', 'r', 'y'] : [],
  }));
  return choose(dialogue, 'Press Enter to resume, or choose', choices);
}
