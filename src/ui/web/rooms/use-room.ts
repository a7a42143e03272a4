import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { AnyRecord } from '../../../games/registry.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import type { Form } from '../../shared/form.ts';
import { type RoomAction, RoomControls } from '../../shared/rooms/room-controls.ts';
import { download } from '../files.ts';
import { useRedraw, useWindowEvent } from '../hooks.ts';
import { go, route } from '../router.ts';
import { player } from '../state.ts';
import { loadRooms } from './load-rooms.ts';
import { addressOfVisit, hold, keepToReplay, release, roomOf, TOGETHER_ADDRESS } from './visits.ts';

const RESUME_MS = 2000;

/** What is open over the room. */
export type Asked =
  | { kind: 'form'; form: Form<void> }
  | { kind: 'choice'; title: string; actions: RoomAction[] }
  | { kind: 'menu' };

/** Follows a room for as long as its page is shown, and does for it what only a face can. */
export function useRoom(visit: RoomVisit) {
  const redraw = useRedraw();
  const [asked, setAsked] = useState<Asked>();
  const room = useMemo(() => {
    const replay = (how: 'watch' | 'review') => (record: AnyRecord) => {
      keepToReplay(record);
      go(addressOfVisit(visit, { replay: record.id, how }));
    };
    return new RoomControls(visit, {
      ask: (form) => setAsked({ kind: 'form', form }),
      choose: (title, actions) => setAsked({ kind: 'choice', title, actions }),
      watch: replay('watch'),
      review: replay('review'),
      save: (name, text) => download(name, [text]),
      exit() {
        release(visit);
        location.replace(TOGETHER_ADDRESS);
      },
    });
  }, [visit]);

  useLayoutEffect(() => {
    const { link, local } = visit;
    // A browser allows six connections to a host, so a hidden tab lets go of its own.
    const followSight = () => (document.hidden ? link.sleep() : link.wake());
    hold(visit);
    if (document.hidden) followSight();
    document.addEventListener('visibilitychange', followSight);
    const stops = [room.subscribe(() => redraw()), player.notices.subscribe(() => redraw())];
    redraw();
    return () => {
      for (const stop of stops) stop();
      document.removeEventListener('visibilitychange', followSight);
      const [page, code] = route.peek().path;
      const isStaying = page === 'room' && code === roomOf(visit).code;
      if (isStaying || (local && room.scene === 'result')) return;
      release(visit);
      void room.close();
    };
  }, [room]);

  const isCutOff = visit.link.connection !== 'live';
  useEffect(() => {
    const server = visit.remote?.server;
    if (!isCutOff || !server) return undefined;
    // After a restart of `deduce web`, a room's server starts again only when it is asked to.
    const resume = async () => (await loadRooms()).host?.resume?.(server);
    const timer = setInterval(() => resume().catch(() => undefined), RESUME_MS);
    return () => clearInterval(timer);
  }, [visit, isCutOff]);

  useWindowEvent('online', () => document.hidden || visit.link.wake());
  return { room, asked, setAsked };
}
