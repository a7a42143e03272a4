import { isInRoom, type Pace, type RoomView } from '../../../core/room/types.ts';
import { levelId } from '../../../core/variants.ts';
import { counted } from '../../../core/words.ts';
import { definitionOf, type GameId } from '../../../games/registry.ts';
import { roomPlayOf } from '../../../games/room-play.ts';
import { variantOrUsual } from '../../../games/variants.ts';
import type { RoomGame } from '../../../session/rooms/local-visits.ts';
import { levelName } from '../words.ts';

export const PACE_DETAILS: Record<Pace, string> = {
  easy: 'as quick as a beginner',
  medium: 'a fair match for most',
  hard: 'as quick as a keen player',
  expert: 'as quick as the best',
};

/** "Set, One table, Untimed" */
export function describeRoomGame({ game, mode, level, variant }: RoomGame): string {
  const { title, variants } = definitionOf(game);
  const id = levelId(level, variant === variants?.usual ? undefined : variant);
  return `${title}, ${roomPlayOf(game).modes[mode].name}, ${levelName(id)}`;
}

export function howToPlayInRoom({ game, mode, variant }: RoomGame): string[] {
  const play = roomPlayOf(game);
  const { name, detail } = play.modes[mode];
  const rules = play.howToPlay(variantOrUsual(game as GameId, variant).howToPlay);
  return [...rules, `${name}: ${detail}. A room has no hints and no pause.`];
}

/** For someone at the door. */
export function describeRoom({ settings, players, host }: RoomView): string {
  const hostName = players.find(({ id }) => id === host)?.name;
  const company = counted(players.filter(isInRoom).length, 'player');
  const sentences = [
    `${describeRoomGame(settings)}.`,
    hostName && `${company} so far, and ${hostName} is the host.`,
    settings.isListed && 'It is rated if only accounts play.',
    settings.isLocked && 'It is locked, so you can only watch.',
  ];
  return sentences.filter(Boolean).join(' ');
}

export const NO_NEWS = 'Nothing has happened yet.';
