import type { Pace } from '../../../core/room/types.ts';
import type { Rooms } from '../../../online/rooms/rooms.ts';
import type { Reach } from '../../../protocol/spot-host.ts';
import { againstComputer, type RoomGame } from '../../../session/rooms/local-visits.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import { followLink, type WayIn } from './ways-in.ts';

/** The room that a command asks for. */
export type RoomLaunch =
  | { kind: 'new'; game: RoomGame; name?: string; reach?: Reach }
  | { kind: 'join'; typed: string; name?: string; watch?: boolean }
  | { kind: 'computer'; game: RoomGame; pace: Pace };

/** A new room shows its link before any question, so one who has given no name has this. */
const UNNAMED = 'Host';

/** Gives a form only if joining needs a name and none is known. */
export async function launchRoom(
  rooms: Rooms,
  launch: RoomLaunch,
): Promise<{ visit: RoomVisit } | { form: WayIn }> {
  if (launch.kind === 'computer') {
    return { visit: await againstComputer(rooms.player, launch.game, launch.pace) };
  }
  if (launch.kind === 'new') {
    const { game, reach } = launch;
    const known = (await rooms.name(await rooms.server())).name;
    return { visit: await rooms.open(game, { name: launch.name ?? (known || UNNAMED), reach }) };
  }
  const address = await rooms.locate(launch.typed);
  if (launch.watch) return { visit: await rooms.watch(address) };
  const name = launch.name ?? (await rooms.name(address.server)).name;
  if (launch.name === undefined && (!name || name === UNNAMED)) return followLink(rooms, address);
  return {
    visit: (await rooms.comeBack(address, launch.name)) ?? (await rooms.join(address, name)),
  };
}
