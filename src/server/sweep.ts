import { forgetGuests } from './accounts/guests.ts';
import { eraseLeavers } from './accounts/leaving.ts';
import { doEach } from './chores.ts';
import { ageStandings } from './rankings/standings.ts';
import type { Referee } from './referee/referee.ts';
import type { LiveRooms } from './rooms/live-rooms.ts';

/** The work that no request asks for, or that is too much for one. */
export function sweepAll(rooms: LiveRooms, referee: Referee): Promise<void> {
  const { store } = rooms;
  const chores = [
    () => referee.sweep(),
    () => ageStandings(store),
    () => eraseLeavers(store),
    () => rooms.sweep(),
    () => forgetGuests(store),
  ];
  return doEach(chores, (chore) => chore());
}
