import '../styles/rooms.css';
import '../styles/room-play.css';
import { useState } from 'preact/hooks';
import { UserFacingError } from '../../../core/result.ts';
import { linkTo, type RoomAddress } from '../../../online/rooms/address.ts';
import type { Rooms } from '../../../online/rooms/rooms.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import { followLink, type WayIn } from '../../shared/rooms/ways-in.ts';
import { useWindowEvent } from '../hooks.ts';
import { NotLoadedPage, useNeeded } from '../parts/loading.tsx';
import { route as currentRoute, type Route } from '../router.ts';
import { ownServer } from '../storage/host.ts';
import { FormPage } from './form-page.tsx';
import { loadRooms } from './load-rooms.ts';
import { Room } from './room.tsx';
import { heldVisit, seatOfTab } from './visits.ts';

const OVER = 'That game is over. Progress lists the games that you have played.';

type Arrival = { visit: RoomVisit } | { form: WayIn; room: RoomAddress };

/** The player's own seat if they have one, or else the form that gives one. */
export function RoomPage({ route }: { route: Route }) {
  const { value, failure } = useNeeded(() => arrive(route));
  const [joined, setJoined] = useState<RoomVisit>();
  // A phone that wakes may load its page before it has its network.
  useWindowEvent('online', () => failure?.retry());
  if (!value) return <NotLoadedPage title="This room did not open" failure={failure} />;
  if (joined) return <Room visit={joined} />;
  if ('visit' in value) return <Room visit={value.visit} />;
  const { form, room } = value;
  const enter = async (joining: Promise<RoomVisit>) => setJoined(await unlessLeft(joining, route));
  return (
    <FormPage form={form} enter={enter}>
      <bdi>{form.help}</bdi> {room.server !== ownServer() && `It is on ${room.server}.`}
    </FormPage>
  );
}

async function arrive(route: Route): Promise<Arrival | undefined> {
  const rooms = await loadRooms();
  const room = await roomAt(route, rooms);
  const held = heldVisit(room);
  if (held) return { visit: held };
  const way = route.query.has('watch')
    ? { visit: (await rooms.comeBack(room)) ?? (await rooms.watch(room)) }
    : await followLink(rooms, room, seatOfTab(room));
  if ('visit' in way) return (await unlessLeft(way.visit, route)) && way;
  if (!room.server) throw new UserFacingError(OVER);
  return { ...way, room };
}

async function roomAt({ path: [, code = ''], query }: Route, rooms: Rooms): Promise<RoomAddress> {
  const server = query.get('server') ?? ownServer();
  if (server === '') return { server, code };
  return rooms.locate(server ? linkTo({ server, code }) : code);
}

/** A visit that begins after its page has been left would hold a stream that nobody reads. */
async function unlessLeft(arriving: RoomVisit | Promise<RoomVisit>, page: Route) {
  const visit = await arriving;
  if (currentRoute.peek() === page) return visit;
  await visit.close();
  return undefined;
}
