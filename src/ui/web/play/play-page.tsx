import { useEffect, useState } from 'preact/hooks';
import { UserFacingError } from '../../../core/result.ts';
import { type AnySession, abandon, type GameRequest } from '../../../session/game-session.ts';
import { MinesGame } from '../mines/mines-game.tsx';
import { MissingPage } from '../parts/page.tsx';
import { route as currentRoute, type Route, remember } from '../router.ts';
import { SetGame } from '../set/set-game.tsx';
import { player } from '../state.ts';
import { addressOf, gameAt, type Seated } from './addresses.ts';

/** Seats the player at the game that the address names, and at each one that follows it. */
export function PlayPage({ route }: { route: Route }) {
  const [session, setSession] = useState<AnySession>();
  const [problem, setProblem] = useState('');
  const [linkedStart, setLinkedStart] = useState(route.query.get('start'));

  const seat = async (find: () => Promise<Seated>) => {
    try {
      const { session: next, request = next.again } = await find();
      if (currentRoute.value !== route) return player.leave();
      remember(addressOf(next, request));
      setSession(next);
    } catch (error) {
      if (!(error instanceof UserFacingError)) throw error;
      setProblem(error.message);
    }
  };
  useEffect(() => void seat(() => gameAt(route)), []);

  if (problem) return <MissingPage>{problem}</MissingPage>;
  if (!session) return null;
  const play = async (request: GameRequest) => {
    await abandon(session);
    setLinkedStart(null);
    await seat(async () => ({ session: await player.start(request), request }));
  };
  if (session.game === 'set') return <SetGame key={session.id} session={session} play={play} />;
  const suggestedStart = linkedStart === null ? undefined : Number(linkedStart);
  return (
    <MinesGame key={session.id} session={session} play={play} suggestedStart={suggestedStart} />
  );
}
