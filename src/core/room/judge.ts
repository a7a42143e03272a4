import { InputError } from '../result.ts';
import { capitalized } from '../words.ts';
import {
  type EventBody,
  type Person,
  type RoomRequest,
  type RoundDeal,
  type Ruling,
  refusing,
  taking,
} from './events.ts';
import { ROOM_LIMITS } from './limits.ts';
import { distinctName, type Member } from './members.ts';
import { checkSettings, withChanges } from './settings.ts';
import type { RoomState } from './state.ts';
import type { HostCommand, Instant, Pace, PlayerId, RoomSettings } from './types.ts';

type Judgement = Ruling<EventBody>;
type Asked<Type> = Extract<RoomRequest, { type: Type }>;

/** The settings that a round is played by, which stay as they are until it is over. */
const FIXED_IN_PLAY = ['game', 'mode', 'level', 'variant'] satisfies (keyof RoomSettings)[];

export function judge(
  room: RoomState,
  person: Person,
  request: RoomRequest,
  at: Instant,
  deal?: RoundDeal,
): Judgement {
  const member = room.byPerson.get(person);
  if (request.type === 'move') {
    const answer = member?.answers.to(request.id);
    if (answer !== undefined) return { refusal: answer };
  }
  if (member?.presence === 'removed') return refusing('removed');
  if (request.type === 'join') return join(room, person, request);
  if (member?.presence === 'left' && request.type === 'leave') return taking();
  if (member?.presence !== 'here') return refusing('not-in-room');

  const by = member.id;
  switch (request.type) {
    case 'move':
      return move(room, member, request, at);
    case 'leave':
      return taking({ type: 'left', by });
    case 'away':
    case 'back': {
      const isSo = (member.awaySince !== undefined) === (request.type === 'away');
      return isSo ? taking() : taking({ type: request.type, by });
    }
    case 'react': {
      const { reactedAt = Number.NEGATIVE_INFINITY } = member;
      if (at < reactedAt + ROOM_LIMITS.reactionGapMs) return refusing('too-soon');
      return taking({ type: 'reacted', by, reaction: request.reaction });
    }
    case 'begin':
      return begin(room, by);
    case 'call':
      return call(room, by, at);
    default:
      return member === room.host ? command(room, request, at, deal) : refusing('not-host');
  }
}

function join(room: RoomState, person: Person, asked: Asked<'join'>): Judgement {
  const known = room.byPerson.get(person);
  if (known?.presence === 'here') return taking();
  if (room.settings.isLocked && room.host) return refusing('locked');
  if (isFull(room, known)) return refusing('full');
  const name = distinctName(
    asked.name,
    room.listed.filter((other) => other !== known),
  );
  if (name === undefined) return refusing('bad-name');
  const by = known?.id ?? room.members.length + 1;
  return taking({ type: 'joined', by, person, name, isGuest: asked.isGuest });
}

/** One who has left a game keeps their seat until it is over. */
function isFull(room: RoomState, known?: Member): boolean {
  const seated = (room.current ? room.listed : room.present).filter((other) => other !== known);
  return (
    seated.length >= ROOM_LIMITS.players || (!known && room.members.length >= ROOM_LIMITS.comers)
  );
}

/** A refusal is logged too, since the same move might be taken if it were judged again later. */
function move(
  room: RoomState,
  member: Member,
  { id, action }: Asked<'move'>,
  at: Instant,
): Judgement {
  const { round } = room;
  const { game } = room.current?.settings ?? room.settings;
  const move = room.games[game].readAction(action);
  if (!move || id.length > ROOM_LIMITS.moveIdLength) return refusing('bad-move');
  const resigns = move.type === 'resign';
  const by = member.id;
  const entry = round?.entries.get(by);
  const canResign = resigns && round?.phase === 'playing' && entry?.status === 'playing';
  if (member.answers.areTooMany && !canResign) return refusing('too-many-moves');

  const refused = (refusal: string): Judgement => ({
    refusal,
    event: { type: 'refused', by, id, moveType: move.type, refusal },
  });
  if (!round || !entry) return refused('not-playing');
  const atMs = entry.table.clockAt(at);
  if (canResign) return taking({ type: 'moved', by, id, move, atMs });

  const refusal =
    round.hindranceTo(by, at) ??
    (room.hasCalls && round.call?.by !== by ? 'call-first' : undefined) ??
    entry.table.refusalOf(move, round.settings.mode, atMs);
  return refusal ? refused(refusal) : taking({ type: 'moved', by, id, move, atMs });
}

function begin({ current }: RoomState, by: PlayerId): Judgement {
  if (!current?.isOpen) return refusing('not-open-race');
  const status = current.entries.get(by)?.status;
  if (!status) return taking({ type: 'began', by });
  return status === 'playing' ? taking() : refusing('one-try');
}

function call({ current, hasCalls }: RoomState, by: PlayerId, at: Instant): Judgement {
  if (!current || !hasCalls) return refusing('not-playing');
  if (current.call) return current.call.by === by ? taking() : refusing('called');
  const hindrance = current.hindranceTo(by, at);
  return hindrance ? refusing(hindrance) : taking({ type: 'called', by });
}

function command(room: RoomState, asked: HostCommand, at: Instant, deal?: RoundDeal): Judgement {
  switch (asked.type) {
    case 'start':
      return start(room, at, deal);
    case 'end':
      if (!room.current) return refusing('not-playing');
      return isLiveAndRated(room) ? refusing('rated') : taking({ type: 'ended' });
    case 'change':
      return change(room, asked, at);
    case 'remove':
      return remove(room, asked.player);
    case 'addComputer':
      return addComputer(room, asked.pace);
  }
}

function isLiveAndRated({ current }: RoomState): boolean {
  return current !== undefined && !current.isOpen && current.isRated;
}

function start(room: RoomState, at: Instant, deal?: RoundDeal): Judgement {
  const { closesAt = Number.POSITIVE_INFINITY } = room.settings;
  if (room.current) return refusing('in-play');
  if (room.roundCount >= ROOM_LIMITS.rounds) return refusing('too-many-rounds');
  if (closesAt <= at) return refusing('closing-time-passed');
  return deal ? taking({ type: 'started', ...deal }) : refusing('undealt');
}

function change(room: RoomState, asked: Asked<'change'>, at: Instant): Judgement {
  let settings: RoomSettings;
  try {
    settings = checkSettings(room.games, withChanges(room.settings, asked.settings, at), at);
  } catch (error) {
    if (error instanceof InputError) return { ...refusing('bad-settings'), reason: error.message };
    throw error;
  }
  const { current } = room;
  if (current) {
    const changesGame = FIXED_IN_PLAY.some((key) => settings[key] !== current.settings[key]);
    const isOpen = settings.closesAt !== undefined;
    if (changesGame || isOpen !== current.isOpen) return refusing('in-play');
  }
  const isSame = JSON.stringify(settings) === JSON.stringify(room.settings);
  return isSame ? taking() : taking({ type: 'changed', settings });
}

function remove(room: RoomState, player: PlayerId): Judgement {
  const member = room.member(player);
  if (!member || member === room.host) return refusing('no-such-player');
  if (member.presence === 'removed') return taking();
  if (isLiveAndRated(room) && room.current?.entries.has(player)) return refusing('rated');
  return taking({ type: 'removed', by: player });
}

function addComputer(room: RoomState, pace: Pace): Judgement {
  if (room.current) return refusing('in-play');
  if (isFull(room)) return refusing('full');
  const computers = room.present.filter((member) => member.pace);
  if (computers.length >= ROOM_LIMITS.computers) return refusing('too-many-computers');
  const name = distinctName(`${capitalized(pace)} computer`, room.listed) ?? pace;
  return taking({ type: 'seated', by: room.members.length + 1, name, pace });
}
