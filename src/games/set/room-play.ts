import type { RoomPlay } from '../../core/room/play.ts';
import { RoomPicks } from './room-picks.ts';
import type { SetTypes } from './types.ts';
import { variantOf } from './variants/variants.ts';
import { aGroup } from './words.ts';

export const setRoomPlay: RoomPlay<SetTypes> = {
  modes: {
    shared: { name: 'One table', detail: 'the first to claim a set takes it, and most sets wins' },
    race: { name: 'Race', detail: 'the same deck each, and the best time wins' },
  },
  // The others are about penalties, hints and levels.
  howToPlay: ([rule]) => [rule],
  score: 'Sets',
  fitsOneScreen: true,
  deeds: (options) => ({
    found: `found ${aGroup(variantOf(options))}`,
    wrong: 'claimed wrongly',
    out: 'ran out of time',
  }),
  targetsIn(view) {
    const { table, chain = [] } = view;
    // A face keeps room for three more cards. Past that, all of them shift.
    const size = Math.max(table.length, variantOf(view).table + 3);
    const places: string[] = [];
    for (const [place, card] of table.entries())
      if (card !== null) places[card] = `${place} of ${size}`;
    for (const [place, card] of chain.entries()) places[card] = `${place} in the chain`;
    return places;
  },
  newInput: (mode) => new RoomPicks(mode === 'shared'),
};
