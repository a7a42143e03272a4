import { useEffect, useState } from 'preact/hooks';
import { InputError, UserFacingError } from '../../../core/result.ts';
import type { Frame } from '../../../core/seat.ts';
import { type AnyGame, isGameId } from '../../../games/registry.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { variantToIntroduce } from '../../shared/introduction.ts';
import { ONE_TRY } from '../../shared/words.ts';
import type { GamePage } from '../game-view.ts';
import { useLoaded } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { MissingPage, Page, UnreachablePage, WaitingPage } from '../parts/page.tsx';
import type { Route } from '../router.ts';
import { route as currentRoute, remember, stepTo } from '../router.ts';
import { player } from '../state.ts';
import { VIEWS } from '../views.ts';
import { addressOfSession, addressOfUnplayed } from './addresses.ts';
import { gameAt, startsClock } from './open-game.ts';

/** No game starts before its script is here, or before a new variant has been explained. */
export function PlayPage({ route }: { route: Route }) {
  const prepared = useLoaded(() => prepare(route).catch(() => null));
  const [wasStarted, setWasStarted] = useState(false);
  if (prepared === null) return <UnreachablePage />;
  if (!prepared) return <WaitingPage />;
  if (prepared.introduction && !wasStarted) {
    const { Introduction, ...props } = prepared.introduction;
    return <Introduction {...props} start={() => setWasStarted(true)} />;
  }
  return <Games route={route} wasStarted={wasStarted} isRankedTry={prepared.isRankedTry} />;
}

async function prepare({ path: [game, level], query }: Route) {
  if (!isGameId(game)) return {};
  const isNew = !query.has('game') && !query.has('from');
  const [variant] = await Promise.all([
    isNew && variantToIntroduce(player, { game, level }),
    VIEWS[game].loadPlay(),
    // Here, a failure to load it is told like any other.
    isNew || import('./known-game.ts'),
  ]);
  if (!variant) return { isRankedTry: level === 'daily' && (await player.hasJoined()) };
  const [{ Introduction }, pages] = await Promise.all([
    import('./introduction.tsx'),
    VIEWS[game].loadPages(),
  ]);
  return { introduction: { Introduction, game, variant, pages } };
}

interface GamesProps {
  route: Route;
  wasStarted: boolean;
  isRankedTry?: boolean;
}

/** Shows the game at an address, and each one that follows it. */
function Games({ route, wasStarted, isRankedTry }: GamesProps) {
  const [shown, setShown] = useState<{ session: GameSession } & GamePage<AnyGame>>();
  const session = shown?.session;
  const [problem, setProblem] = useState<UserFacingError>();
  // Only the player's own act starts a clock, and coming back or opening a hidden tab is none.
  // Nor is a link from outside, where that would spend the day's try.
  const isUnmeant = route.isReturn || document.hidden || (isRankedTry && !route.isClicked);
  const [isAsked, setIsAsked] = useState(wasStarted || !(isUnmeant && startsClock(route)));

  const show = async (starting: Promise<GameSession | undefined>, fromResult = false) => {
    setProblem(undefined);
    try {
      const next = await starting;
      if (!next) return;
      const { Play } = await VIEWS[next.game].loadPlay();
      if (currentRoute.value !== route) return;
      if (session) (fromResult ? stepTo : remember)(addressOfUnplayed(next, session));
      keepAddress(next);
      setShown({ session: next, Play });
    } catch (error) {
      if (!(error instanceof UserFacingError)) throw error;
      if (session) player.notices.say(error.message);
      else setProblem(error);
    }
  };
  useEffect(() => void (isAsked && show(gameAt(route))), [isAsked]);

  if (shown) return <shown.Play key={shown.session.id} session={shown.session} start={show} />;
  if (problem) {
    const title = problem instanceof InputError ? undefined : 'This game did not open';
    return (
      <MissingPage title={title} retry={() => show(gameAt(route))}>
        {problem.message}
      </MissingPage>
    );
  }
  if (isAsked) return <WaitingPage />;
  return (
    <Page title="Ready?">
      <p class="lead">This game has not started. {isRankedTry && ONE_TRY}</p>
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
