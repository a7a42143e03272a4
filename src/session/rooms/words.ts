import type { RoomRefusal } from '../../core/room/events.ts';
import { ROOM_LIMITS } from '../../core/room/limits.ts';
import type { Instant, PlayerId, Reaction, RoomNews, RoomView } from '../../core/room/types.ts';
import { roomPlayOf } from '../../games/room-play.ts';

export const REACTION_TEXTS: Record<Reaction, string> = {
  hello: 'Hello!',
  ready: 'Ready!',
  nice: 'Nice one!',
  oops: 'Oops!',
  'good-game': 'Good game!',
};

export const RECONNECTING = 'Reconnecting…';
export const GONE = 'This room has closed.';
export const HOST_LOST = 'The host has quit, or is out of reach.';

export function describeReconnecting({ you }: RoomView): string {
  return you === null ? RECONNECTING : `${RECONNECTING} Your seat is kept.`;
}

/** What the latest round was a game of, or else what the first will be. */
export const playedIn = ({ played, settings }: RoomView) => played ?? settings;

/** Undefined for one who watches. */
export const ownPlayer = ({ players, you }: RoomView) => players.find(({ id }) => id === you);

/** Around one screen, nobody is "you". */
export const isYou = ({ you, hasCalls }: RoomView, id: PlayerId) => id === you && !hasCalls;

export function secondsUntil(time: Instant | undefined, now: Instant): number {
  return Math.max(0, Math.ceil(((time ?? now) - now) / 1000));
}

export function nameIn(view: RoomView, id: PlayerId): string {
  if (isYou(view, id)) return 'You';
  return view.players.find((player) => player.id === id)?.name ?? 'Someone';
}

export function describeNews(view: RoomView, news: RoomNews): string {
  const isOwn = isYou(view, news.by);
  const name = isOwn ? 'You' : news.name;
  switch (news.type) {
    case 'resigned':
      return `${name} gave up.`;
    case 'missed':
      return `${name} did not pick in time.`;
    case 'reacted':
      return `${name}: ${REACTION_TEXTS[news.reaction]}`;
    case 'removed':
      return `${name} ${isOwn ? 'were' : 'was'} removed.`;
    case 'hosts':
      return `${name} ${isOwn ? 'are' : 'is'} the host now.`;
    case 'found':
    case 'wrong':
    case 'out':
      return `${name} ${roomPlayOf(playedIn(view).game).deeds(view.options ?? {})[news.type]}.`;
    default:
      return `${name} ${news.type}.`;
  }
}

/** A room's own refusals. It is empty for a game's, which the game's controls explain. */
export function describeRoomRefusal(code: string): string {
  return Object.hasOwn(REFUSALS, code) ? REFUSALS[code as keyof typeof REFUSALS] : '';
}

/** Those left out are the game's too, or come with words of their own. */
type Explained = Exclude<RoomRefusal, 'over' | 'undealt' | 'bad-settings'>;

const REFUSALS: Record<Explained | 'watching' | 'gone' | 'unsent', string> = {
  watching: 'You are watching this game.',
  gone: GONE,
  unsent: 'That did not reach the room.',
  'not-in-room': 'You have no seat in this room.',
  'not-host': 'Only the host can do that.',
  removed: 'The host has removed you from this room.',
  locked: 'The host has locked this room. You can still watch.',
  full: 'This room can take no more players. You can still watch.',
  'bad-name': 'Each player needs a name.',
  'bad-move': 'That is no move in this game.',
  'no-such-player': 'That player is no longer here.',
  'too-many-computers': `A room seats ${ROOM_LIMITS.computers} computers at most.`,
  'too-many-rounds': `This room has played its ${ROOM_LIMITS.rounds} games. Open a new one.`,
  'too-many-moves': `A player has ${ROOM_LIMITS.moves} moves in a game, and you have made them.`,
  'too-soon': 'Wait a moment before you react again.',
  'in-play': 'That must wait until this game is over.',
  rated: 'A rated game is played to its end, by all who began it.',
  'not-playing': 'You have no part in a game just now.',
  'not-open-race': 'This race is not open.',
  'one-try': 'You have had your one try.',
  'closing-time-passed': 'The closing time has passed. Choose a new one in the settings.',
  'locked-out': '',
  taken: 'Someone was quicker.',
  'claims-only': 'A shared table takes only whole claims.',
  'no-help': 'There are no hints in a room.',
  'call-first': 'Press your own button or key first.',
  called: 'Someone else called first.',
};

/** For a player who is done before the others. */
export function describeWait({ settings }: RoomView): string {
  const isOpen = settings.closesAt !== undefined;
  return isOpen ? 'The places come when the race closes.' : 'Waiting for the others.';
}

export function leavingWarning(view: RoomView): string {
  const { isRated, isCooperative, players, you, settings } = view;
  const others = players.filter(({ id, status }) => id !== you && status !== 'waiting');
  // Computers do not finish a board by themselves.
  const isLast = others.every(({ status, pace }) => status === 'left' || (isCooperative && pace));
  if (isLast && settings.closesAt === undefined) return 'That ends the game.';
  if (isRated) return 'It counts as last place in your rating.';
  return isCooperative ? 'The others will play on without you.' : 'It counts as last place.';
}
