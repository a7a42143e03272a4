import { UserFacingError } from '../../core/result.ts';
import type { Pace, RoomSettings } from '../../core/room/types.ts';
import type { Player } from '../player.ts';
import type { RoomVisit } from './room-visit.ts';

/** What is played in a room. The level is bare, such as `easy`, with its variant apart. */
export type RoomGame = Pick<RoomSettings, 'game' | 'mode' | 'level' | 'variant'>;

/** A room in this process, with one computer. Its countdown has begun. */
export async function againstComputer(
  _player: Player,
  _game: RoomGame,
  _pace: Pace,
): Promise<RoomVisit> {
  throw new UserFacingError('The computer is not ready.');
}

/** A room in this process for two to four people. Its countdown has begun. */
export async function aroundOneScreen(
  _player: Player,
  _game: RoomGame,
  _names: string[],
): Promise<RoomVisit> {
  throw new UserFacingError('One screen is not ready.');
}
