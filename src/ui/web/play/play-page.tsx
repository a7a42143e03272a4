import { useEffect, useState } from 'preact/hooks';
import { UserFacingError } from '../../../core/result.ts';
import type { Frame } from '../../../core/seat.ts';
import type { AnyGame } from '../../../games/registry.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { Button } from '../parts/button.tsx';
import { MissingPage, Page, WaitingPage } from '../parts/page.tsx';
import type { Route } from '../router.ts';
import { route as currentRoute, remember, stepTo } from '../router.ts';
import { player } from '../state.ts';
import { VIEWS } from '../views.ts';
import { addressOfSession, addressOfUnplayed } from './addresses.ts';
import { gameAt, startsClock } from './open-game.ts';

/** Shows the game at an address, and each one that follows it. */
export function PlayPage({ route }: { route: Route }) {
  const [session, setSession] = useState<GameSession>();
  const [problem, setProblem] = useState('');
  // Only the player's own act starts a clock, and coming back or opening a hidden tab is none.
  const [isAsked, setIsAsked] = useState(
    !((route.isReturn || document.hidden) && startsClock(route)),
  );

  const show = async (starting: Promise<GameSession | undefined>, fromResult = false) => {
    setProblem('');
    try {
      const next = await starting;
      if (!next || currentRoute.value !== route) return;
      if (session) (fromResult ? stepTo : remember)(addressOfUnplayed(next, session));
      keepAddress(next);
      setSession(next);
    } catch (error) {
      if (!(error instanceof UserFacingError)) throw error;
      if (session) player.notices.say(error.message);
      else setProblem(error.message);
    }
  };
  useEffect(() => void (isAsked && show(gameAt(route))), [isAsked]);

  if (session) {
    const { Play } = VIEWS[session.game];
    return <Play key={session.id} session={session} start={show} />;
  }
  if (problem) {
    return <MissingPage retry={() => show(gameAt(route))}>{problem}</MissingPage>;
  }
  if (isAsked) return <WaitingPage />;
  return (
    <Page title="Ready?">
      <p class="lead">This game has not started.</p>
      <Button class="button primary" onClick={() => setIsAsked(true)}>
        Start
      </Button>
    </Page>
  );
}

/** Gives a game its own address, once it is kept anywhere. */
function keepAddress(session: GameSession): void {
  const isKept = ({ step, running, view, outcome }: Frame<AnyGame>) =>
    session.refereed || step > 0 || running || !view || outcome !== undefined;
  const follow = (frame: Frame<AnyGame>) => {
    if (!isKept(frame)) return;
    stop();
    if (player.session === session) remember(addressOfSession(session));
  };
  const stop = session.seat.subscribe(follow);
  follow(session.seat.frame);
}
