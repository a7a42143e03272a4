import type { Mode } from '../../../core/room/types.ts';
import type { Rooms } from '../../../online/rooms/rooms.ts';
import type { RatingEntry } from '../../../protocol/room-wire.ts';
import { Form } from '../form.ts';
import { gameField, modeField } from './fields.ts';

export interface Ratings {
  rows: (RatingEntry & { isOwn: boolean })[];
  /** Why there are none. */
  note?: string;
}

/** Chooses a ranking of ratings. Submit it at first, and again after each change. */
export function ratingsForm(rooms: Rooms): Form<Ratings> {
  return new Form({
    title: 'Ratings',
    help: 'Listed rooms among accounts are rated. A guest or a computer makes a game unrated.',
    action: 'Show',
    fields(values) {
      const game = gameField(values);
      return [game, modeField(values, game.value)];
    },
    async submit({ game = '', mode }) {
      const account = await rooms.leaderboard.membership.account();
      const rated = await rooms.ratings(game, mode as Mode);
      const rows = rated.map((row) => ({ ...row, isOwn: row.name === account?.name }));
      return { rows, note: rows.length === 0 ? 'Nobody is rated here yet.' : undefined };
    },
  });
}

export const RATINGS_HEADING = '    Place  Rating  Games  Name';

/** For a face of text. The name comes last, where its width can move no column. */
export function ratingLine({ isOwn, rank, rating, games, name }: Ratings['rows'][number]): string {
  const figures = [
    `${rank}.`.padStart(5),
    `${Math.round(rating)}`.padStart(6),
    `${games}`.padStart(5),
  ];
  return `${isOwn ? 'you' : '   '} ${[...figures, name].join('  ')}`;
}
