import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Outcome } from '../../../core/game.ts';
import type { AnyRequest } from '../../../games/registry.ts';
import type { Ending } from '../../../session/ending.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Notice } from '../../../session/notices.ts';
import type { RankReport } from '../../../session/online.ts';
import { PlayControls } from '../../shared/play-controls.ts';
import { variantIn } from '../../shared/words.ts';
import { useRedraw, useWindowEvent } from '../hooks.ts';
import { address, go } from '../router.ts';
import { playSound } from '../sound.ts';
import { player, wantsMotion } from '../state.ts';
import { addressOfHelp } from './addresses.ts';
import { keepResult } from './last-result.ts';

const FINALE_MS = 1100;

/** Shows a game that is starting, if one does. Back then returns to a result that was on show. */
export type StartGame = (
  starting: Promise<GameSession | undefined>,
  fromResult: boolean,
) => unknown;

export interface Play {
  session: GameSession;
  /** There once the game is over and its finale has run. */
  ending?: Ending;
  rankReport?: RankReport;
  inFinale: boolean;
  /** The command that waits for its second press. */
  pending?: string;
  shownWith(message: string): Notice | string;
  restart(request: AnyRequest): unknown;
  actions: Record<
    'pause' | 'restart' | 'restartAtOnce' | 'giveUp' | 'back' | 'help',
    () => unknown
  >;
  /** Runs a command that all games share, and says whether it was one. */
  run(command: string | undefined, repeat: boolean): boolean;
}

/** What every game's page does alike: follow the seat, pause when hidden, and see the game out. */
export function usePlay(session: GameSession, start: StartGame): Play {
  const { seat } = session;
  const redraw = useRedraw();
  const controls = useMemo(() => new PlayControls(player, session), [session]);
  const [ending, setEnding] = useState<Ending>();
  const [rankReport, setRankReport] = useState<RankReport>();
  const inFinale = useFinale(seat.frame.outcome);

  useLayoutEffect(() => {
    if (!session.room) void player.watchRank(session, setRankReport);
    void session.ending.then((ended) => {
      if (!ended) return leaveInterrupted(session);
      keepResult(ended.record);
      setEnding(ended);
    });
    const pauseIfHidden = () => document.hidden && player.interrupt();
    document.addEventListener('visibilitychange', pauseIfHidden);
    const stops = [seat.subscribe(() => redraw()), player.notices.subscribe(() => redraw())];
    return () => {
      for (const stop of stops) stop();
      controls.close();
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [session]);

  const restart = (request?: AnyRequest) => start(controls.restart(request), ending !== undefined);
  const actions = {
    pause: () => controls.togglePause(),
    restart: () => restart(),
    restartAtOnce: () => start(controls.restartAtOnce(), false),
    giveUp: () => controls.giveUp(),
    back: () => go(address(session.room ? 'together' : '')),
    help: () => go(addressOfHelp(session.game, variantIn(session))),
  };
  return {
    session,
    ending: inFinale ? undefined : ending,
    rankReport,
    inFinale,
    pending: controls.pending,
    shownWith: (message) => controls.shownWith(message),
    restart,
    actions,
    run(command, repeat) {
      if (!command || !(command in actions)) return false;
      if (!repeat && !inFinale) actions[command as keyof typeof actions]();
      return true;
    },
  };
}

function leaveInterrupted(session: GameSession): void {
  if (player.session !== session) return;
  player.tellWhyInterrupted(session);
  go(address(''));
}

/** Whether the last moments of a game are playing. A result that is opened again has none. */
function useFinale(outcome: Outcome | undefined): boolean {
  const [isOver, setIsOver] = useState(outcome !== undefined);
  const inFinale = outcome !== undefined && outcome !== 'abandoned' && !isOver && wantsMotion();
  useEffect(() => {
    if (!outcome || isOver) return;
    playSound(outcome);
    const timer = setTimeout(() => setIsOver(true), FINALE_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  useWindowEvent('pointerdown', () => inFinale && setIsOver(true));
  useWindowEvent('keydown', (event) => inFinale && !event.repeat && setIsOver(true));
  return inFinale;
}
