import { refuse } from '../../core/result.ts';
import type { RoomPlay } from '../../core/room/play.ts';
import { forbids, foresee } from './foresee.ts';
import type { MinesTypes } from './types.ts';

export const minesRoomPlay: RoomPlay<MinesTypes> = {
  modes: {
    shared: { name: 'Co-op', detail: 'one board for all, and a mine ends it for all' },
    race: { name: 'Race', detail: 'the same no-guess board each, and a mine puts you out' },
  },
  // The last paragraph is about hints.
  howToPlay: (alone) => alone.slice(0, -1),
  score: '3BV',
  deeds: () => ({ out: 'hit a mine' }),
  targetsIn: ({ tiles }) => tiles,
  newInput: () => ({
    take(action) {
      const forbidden = forbids(action);
      return forbidden ? refuse(forbidden) : { ok: true, move: action };
    },
    show: (view, waiting) => waiting.reduce(foresee, view),
  }),
};
