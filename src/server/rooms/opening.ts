import type { RoomRequest } from '../../core/room/events.ts';
import { openingEvent } from '../../core/room/room.ts';
import type { RoomGames } from '../../core/room/rules.ts';
import type { RoomSettings } from '../../core/room/types.ts';
import { ROOM_CODE_LENGTH } from '../../protocol/codes.ts';
import type { Caller } from '../accounts/accounts.ts';
import { isGuest } from '../accounts/guests.ts';
import { inQuickTransaction, insertIfNew, type Store } from '../database/store.ts';
import { randomCode } from '../random-code.ts';
import { refusalError } from './refusals.ts';
import { RoomCopy } from './room-copy.ts';
import { addEvents } from './room-log.ts';
import { checkRoomCount, rowOf } from './room-rows.ts';
import { storeWithEffects } from './storing.ts';

export function joining({ playerId, name }: Caller): RoomRequest {
  return { type: 'join', name, isGuest: isGuest(playerId) };
}

/** Stores a room with its maker in it, and gives its code. */
export async function openRoom(
  store: Store,
  games: RoomGames,
  maker: Caller,
  settings: RoomSettings,
): Promise<string> {
  const opening = openingEvent(settings, store.now());
  const copy = new RoomCopy(games, opening);
  const { event: joined, ...answer } = copy.room.judge(maker.playerId, joining(maker), opening.at);
  if (!joined) throw refusalError(answer);
  await checkRoomCount(store.db, maker.playerId);

  return inQuickTransaction(store, async (store) => {
    for (;;) {
      const code = randomCode(ROOM_CODE_LENGTH);
      const row = { code, maker: maker.playerId, opened_at: opening.at, ...rowOf(code, copy.room) };
      if (!(await insertIfNew(store, 'rooms', row))) continue;
      await addEvents(store, [{ code, event: opening }]);
      await storeWithEffects(store, code, copy, joined);
      return code;
    }
  });
}
