import { UserFacingError } from '../../../core/result.ts';
import { Rooms } from '../../../online/rooms/rooms.ts';
import type { SpotHost } from '../../../online/rooms/spot-host.ts';
import { loadLeaderboard, player } from '../state.ts';
import { hostKind } from '../storage/host.ts';

/** A page cannot listen, so it asks `deduce web` to. */
const spotHost: SpotHost = {
  async start(reach) {
    const response = await fetch('/api/room-server', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ reach }),
    }).catch(() => {
      throw new UserFacingError('"deduce web" has stopped or does not answer, so start it again.');
    });
    if (!response.ok) throw new UserFacingError(await response.text());
    return (await response.json()).url;
  },
};

let rooms: Rooms | undefined;

export async function loadRooms(): Promise<Rooms> {
  const leaderboard = await loadLeaderboard();
  rooms ??= new Rooms(player, leaderboard, hostKind() === 'local' ? spotHost : undefined);
  return rooms;
}
