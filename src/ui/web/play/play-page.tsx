import { useEffect, useRef, useState } from 'preact/hooks';
import { UserFacingError } from '../../../core/result.ts';
import type { AnyRequest } from '../../../games/registry.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { MissingPage } from '../parts/page.tsx';
import { route as currentRoute, type Route, remember } from '../router.ts';
import { player } from '../state.ts';
import { VIEWS } from '../views.ts';
import { addressOf, gameAt, requestAt } from './addresses.ts';

/** Seats the player at the game that the address names, and at each one that follows it. */
export function PlayPage({ route }: { route: Route }) {
  const [session, setSession] = useState<GameSession>();
  const [problem, setProblem] = useState('');
  const first = useRef<GameSession>(null);

  const show = async (
    request: AnyRequest | undefined,
    starting: Promise<GameSession | undefined>,
  ) => {
    try {
      const next = await starting;
      if (!next) return;
      if (currentRoute.value !== route) return player.leave();
      remember(addressOf(next, request ?? next.again));
      setSession(next);
    } catch (error) {
      if (!(error instanceof UserFacingError)) throw error;
      setProblem(error.message);
    }
  };
  useEffect(() => void show(requestAt(route), gameAt(route)), []);

  if (problem) return <MissingPage>{problem}</MissingPage>;
  if (!session) return null;
  first.current ??= session;
  const linked = session === first.current ? route.query.get('start') : null;
  const { Play } = VIEWS[session.game];
  return (
    <Play
      key={session.id}
      session={session}
      start={show}
      suggestedStart={linked === null ? undefined : Number(linked)}
    />
  );
}
