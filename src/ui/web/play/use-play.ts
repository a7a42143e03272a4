import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { AnyRequest } from '../../../games/registry.ts';
import type { Ending } from '../../../session/ending.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { RankReport } from '../../../session/online.ts';
import { PlayControls } from '../../shared/play-controls.ts';
import { useLoaded, useRedraw, useWindowEvent } from '../hooks.ts';
import { address, go } from '../router.ts';
import { playSound } from '../sound.ts';
import { notify, player, wantsMotion } from '../state.ts';

const FINALE_MS = 1100;

/** Shows the game that a request leads to, if it leads to one. */
export type StartGame = (
  request: AnyRequest,
  starting: Promise<GameSession | undefined>,
) => unknown;

export interface Play {
  session: GameSession;
  /** There once the game is over and its finale has run. */
  ending?: Ending;
  rankReport?: RankReport;
  inFinale: boolean;
  restart(request: AnyRequest): unknown;
  actions: Record<'pause' | 'restart' | 'giveUp' | 'back' | 'help', () => unknown>;
  /** Runs a command that all games share, and says whether it was one. */
  run(command: string | undefined, repeat: boolean): boolean;
}

/** What every game's page does alike: follow the seat, pause when hidden, and see the game out. */
export function usePlay(session: GameSession, start: StartGame): Play {
  const { seat } = session;
  const redraw = useRedraw();
  const [ending, setEnding] = useState<Ending>();
  const [finaleOver, setFinaleOver] = useState(false);
  const rankReport = useLoaded(() => player.rankReportOf(session), [session]);
  const { outcome } = seat.frame;
  const inFinale = outcome !== undefined && outcome !== 'abandoned' && !finaleOver && wantsMotion();

  useLayoutEffect(() => {
    void session.ending.then((ended) => {
      if (ended) return setEnding(ended);
      notify(session.whyInterrupted);
      go(address(''));
    });
    const pauseIfHidden = () => document.hidden && player.interrupt();
    document.addEventListener('visibilitychange', pauseIfHidden);
    const unsubscribe = seat.subscribe(() => redraw());
    return () => {
      unsubscribe();
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [session]);

  useEffect(() => {
    if (!outcome) return;
    playSound(outcome);
    const timer = setTimeout(() => setFinaleOver(true), FINALE_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  useWindowEvent('pointerdown', () => inFinale && setFinaleOver(true));
  useWindowEvent('keydown', (event) => inFinale && !event.repeat && setFinaleOver(true));

  const controls = new PlayControls(player, session, notify);
  const restart = (request: AnyRequest) => start(request, controls.restart(request));
  const actions = {
    pause: () => controls.togglePause(),
    restart: () => restart(session.again),
    giveUp: () => controls.giveUp(),
    back: () => go(address('')),
    help: () => go(address(`how/${session.game}`)),
  };
  const run = (command: string | undefined, repeat: boolean) => {
    if (!command || !(command in actions)) return false;
    if (!repeat && !inFinale) actions[command as keyof typeof actions]();
    return true;
  };
  return {
    session,
    ending: inFinale ? undefined : ending,
    rankReport,
    inFinale,
    restart,
    actions,
    run,
  };
}
