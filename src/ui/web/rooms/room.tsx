import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { GameId } from '../../../games/registry.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import { useLoaded } from '../hooks.ts';
import { UnreachablePage, WaitingPage } from '../parts/page.tsx';
import { remember, route } from '../router.ts';
import { VIEWS } from '../views.ts';
import { BoardFrame } from './board-frame.tsx';
import { Countdown } from './countdown.tsx';
import { RoomDialog } from './dialog.tsx';
import { Lobby } from './lobby.tsx';
import { RoomReplay } from './replay.tsx';
import { RoomContext } from './room-context.ts';
import { useRoom } from './use-room.ts';
import { addressOfVisit } from './visits.ts';

export function Room({ visit }: { visit: RoomVisit }) {
  const { room, asked, setAsked } = useRoom(visit);
  const { scene, session } = room;
  // The lobby fetches the game's script, so that it is here when the countdown ends.
  const game = session?.game ?? (visit.view.settings.game as GameId);
  const loaded = useLoaded(async () => {
    return { game, drawing: await VIEWS[game].loadRoom().catch(() => null) };
  }, [game]);
  const drawing = loaded?.game === game ? loaded.drawing : undefined;

  // A replay gives way to the next round.
  const { query } = route.peek();
  const { round } = visit.view;
  const firstRound = useRef(round).current;
  const replayed = round === firstRound ? query.get('replay') : null;
  const here = addressOfVisit(visit);
  useEffect(() => void (replayed || remember(here)), [here, replayed]);
  useLayoutEffect(() => {
    if (scene === 'countdown') setAsked(undefined);
  }, [scene]);

  const draw = () => {
    if (replayed)
      return <RoomReplay id={replayed} isWatched={query.get('how') === 'watch'} back={here} />;
    if (scene === 'countdown') return <Countdown />;
    if (!session || (scene !== 'board' && scene !== 'result')) return <Lobby key={scene} />;
    if (!drawing) return drawing === null ? <UnreachablePage /> : <WaitingPage />;
    return <drawing.Board key={session.id} session={session} start={ignore} Frame={BoardFrame} />;
  };
  const shown = { room, Cards: drawing?.Cards, openMenu: () => setAsked({ kind: 'menu' }) };
  return (
    <RoomContext.Provider value={shown}>
      {draw()}
      {asked && (
        <RoomDialog
          asked={asked}
          // An action may have asked for something else, which stays.
          close={() => setAsked((latest) => (latest === asked ? undefined : latest))}
        />
      )}
    </RoomContext.Provider>
  );
}

/** A room's games are started by its host. */
function ignore(): void {}
