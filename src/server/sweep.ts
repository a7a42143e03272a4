import { eraseLeavers } from './accounts/leaving.ts';
import { doEach } from './chores.ts';
import type { Store } from './database/store.ts';
import { ageStandings } from './rankings/standings.ts';
import type { Referee } from './referee/referee.ts';

/** The work that no request asks for, or that is too much for one. */
export function sweepAll(store: Store, referee: Referee): Promise<void> {
  const chores = [() => referee.sweep(), () => ageStandings(store), () => eraseLeavers(store)];
  return doEach(chores, (chore) => chore());
}
