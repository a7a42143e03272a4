import type { RoomView } from '../../../core/room/types.ts';
import { listed, ordinal } from '../../../core/words.ts';
import { describeNews, isYou, nameIn, ownPlayer, playedIn } from '../../../session/rooms/words.ts';

/** What heads the places of a round that is over. */
export interface RoomResult {
  headline: string;
  /** For a face that celebrates. */
  hasWon: boolean;
  /** Whose click it was, or the viewer's own place. It may be empty. */
  detail: string;
}

const GAME_OVER = 'Game over.';

/** More winners than this are counted, not named. */
const NAMED = 3;

export function resultOf(view: RoomView): RoomResult {
  if (view.isCooperative) return sharedResult(view);
  const winners = view.players.filter(
    ({ place, score, status }) => place === 1 && score && status !== 'left',
  );
  const own = view.players.find(({ id }) => isYou(view, id));
  const hasWon = own !== undefined && winners.includes(own);
  const detail =
    own?.place && !hasWon && winners.length > 0 ? `You came ${ordinal(own.place)}.` : '';
  if (winners.length === 0) return { headline: GAME_OVER, hasWon, detail };

  const others = winners.filter((winner) => winner !== own);
  const names = (hasWon ? [own, ...others] : others).map(({ id }) => nameIn(view, id));
  const who = names.length > NAMED ? `${names.length} players` : listed(names, 'and');
  if (playedIn(view).mode === 'race' && winners[0].status === 'out') {
    return { headline: `Nobody finished. ${who} got furthest.`, hasWon: false, detail };
  }
  const verb = hasWon ? 'win' : 'wins';
  return { headline: `${who} ${winners.length > 1 ? 'tie' : verb}!`, hasWon, detail };
}

function sharedResult(view: RoomView): RoomResult {
  if (view.play?.outcome === 'won') {
    const hasWon = ownPlayer(view)?.status === 'finished';
    return { headline: `${hasWon ? 'You' : 'They'} win together!`, hasWon, detail: '' };
  }
  const loser = view.players.find(({ status }) => status === 'out');
  const detail = loser
    ? describeNews(view, { type: 'out', seq: 0, by: loser.id, name: loser.name })
    : '';
  return { headline: GAME_OVER, hasWon: false, detail };
}
