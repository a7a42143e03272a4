import type { Reaction, RoomNews, RoomView } from '../../core/room/types.ts';
import { roomPlayOf } from '../../games/room-play.ts';

export const REACTION_TEXTS: Record<Reaction, string> = {
  hello: 'Hello!',
  ready: 'Ready!',
  nice: 'Nice one!',
  oops: 'Oops!',
  'good-game': 'Good game!',
};

export const RECONNECTING = 'Reconnecting… Your seat is kept.';
export const GONE = 'This room has closed.';

export function nameIn({ players, you }: RoomView, id: number): string {
  if (id === you) return 'You';
  return players.find((player) => player.id === id)?.name ?? 'Someone';
}

export function describeNews(view: RoomView, news: RoomNews): string {
  const name = nameIn(view, news.by);
  const isOwn = news.by === view.you;
  switch (news.type) {
    case 'reacted':
      return `${name}: ${REACTION_TEXTS[news.reaction]}`;
    case 'removed':
      return `${name} ${isOwn ? 'were' : 'was'} removed.`;
    case 'hosts':
      return `${name} ${isOwn ? 'are' : 'is'} the host now.`;
    case 'found':
    case 'wrong':
    case 'out':
      return `${name} ${roomPlayOf(view.settings.game).deeds(view.options ?? {})[news.type]}.`;
    default:
      return `${name} ${news.type}.`;
  }
}

/** A room's own refusals. It is empty for a game's, which the game's controls explain. */
export function describeRoomRefusal(code: string): string {
  return REFUSALS[code] ?? '';
}

const REFUSALS: Partial<Record<string, string>> = {
  watching: 'You are watching this game.',
  gone: GONE,
};

export function leavingWarning({ isRated }: RoomView): string {
  return isRated ? 'It counts as last place in your rating.' : 'It counts as last place.';
}
