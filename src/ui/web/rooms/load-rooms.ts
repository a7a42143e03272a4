import { UserFacingError } from '../../../core/result.ts';
import { Rooms } from '../../../online/rooms/rooms.ts';
import type { SpotHost } from '../../../protocol/spot-host.ts';
import { loadLeaderboard, player } from '../state.ts';
import { hostKind } from '../storage/host.ts';

/** A page cannot listen, so it asks `deduce web` to. */
const spotHost: SpotHost = {
  start: async (reach) => (await ask('start', { reach })).url,
  resume: (server) => ask('resume', { server }),
};

async function ask(route: string, body: object) {
  const response = await fetch(`/api/room-server/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new UserFacingError('"deduce web" has stopped or does not answer, so start it again.');
  });
  if (!response.ok) throw new UserFacingError(await response.text());
  return response.json();
}

let rooms: Rooms | undefined;

export async function loadRooms(): Promise<Rooms> {
  const leaderboard = await loadLeaderboard();
  rooms ??= new Rooms(player, leaderboard, hostKind() === 'local' ? spotHost : undefined);
  return rooms;
}
