import type { RoomView } from '../../../core/room/types.ts';
import { listed } from '../../../core/words.ts';
import { describeNews, nameIn } from '../../../session/rooms/words.ts';
import { ordinal } from './words.ts';

/** What heads the places of a round that is over. */
export interface RoomResult {
  headline: string;
  /** For a face that celebrates. */
  hasWon: boolean;
  /** Whose click it was, or the viewer's own place. It may be empty. */
  detail: string;
}

export function resultOf(view: RoomView): RoomResult {
  const { players, you, news, settings } = view;
  const winners = players.filter(({ place }) => place === 1).map(({ id }) => id);
  const place = players.find(({ id }) => id === you)?.place;
  const fatal =
    settings.mode === 'shared' ? news.findLast(({ type }) => type === 'out') : undefined;
  if (fatal) return { headline: 'Game over.', hasWon: false, detail: describeNews(view, fatal) };
  const names = listed(
    winners.map((id) => nameIn(view, id)),
    'and',
  );
  const verb = winners.length > 1 ? 'tie' : `win${place === 1 ? '' : 's'}`;
  return {
    headline: winners.length > 0 ? `${names} ${verb}!` : 'Game over.',
    hasWon: place === 1,
    detail: place && place > 1 ? `You came ${ordinal(place)}.` : '',
  };
}
