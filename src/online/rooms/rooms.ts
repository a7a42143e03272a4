import { UserFacingError } from '../../core/result.ts';
import type { Mode, Phase, RoomSettings } from '../../core/room/types.ts';
import type { Player } from '../../session/player.ts';
import type { RoomGame } from '../../session/rooms/local-visits.ts';
import type { RoomVisit } from '../../session/rooms/room-visit.ts';
import type { Leaderboard } from '../leaderboard.ts';
import type { RoomAddress } from './address.ts';
import type { Reach, SpotHost } from './spot-host.ts';

export interface ListedRoom extends RoomGame {
  code: string;
  phase: Phase;
  players: number;
}

export interface Rated {
  rank: number;
  name: string;
  rating: number;
  games: number;
}

const notReady = () => Promise.reject(new UserFacingError('Rooms are not ready.'));

/** The ways into rooms on servers. Each throws a UserFacingError that says why it failed. */
export class Rooms {
  readonly player: Player;
  readonly leaderboard: Leaderboard;
  readonly host: SpotHost | undefined;

  constructor(player: Player, leaderboard: Leaderboard, host?: SpotHost) {
    this.player = player;
    this.leaderboard = leaderboard;
    this.host = host;
  }

  /** Where rooms live: the joined leaderboard, or else the server that sent this program. */
  server(): Promise<string | undefined> {
    return notReady();
  }

  /** The name that the player has on a server, or else the one that they last gave, or ''. */
  name(_server?: string): Promise<{ name: string; isAccount: boolean }> {
    return notReady();
  }

  /** With a `reach`, or with no server, the room is on one that is started on the spot. */
  open(
    _settings: RoomGame & Partial<RoomSettings>,
    _who: { name?: string; reach?: Reach },
  ): Promise<RoomVisit> {
    return notReady();
  }

  /** The room that a link or a code names. */
  locate(_typed: string): Promise<RoomAddress> {
    return notReady();
  }

  /** The player's seat in a room, if they have one. A reload tries this first. */
  comeBack(_address: RoomAddress): Promise<RoomVisit | undefined> {
    return notReady();
  }

  join(_address: RoomAddress, _name?: string): Promise<RoomVisit> {
    return notReady();
  }

  watch(_address: RoomAddress): Promise<RoomVisit> {
    return notReady();
  }

  quickMatch(_game: RoomGame, _name?: string): Promise<RoomVisit> {
    return notReady();
  }

  listed(): Promise<(ListedRoom & RoomAddress)[]> {
    return notReady();
  }

  /** The rooms in which the player has a seat, the latest first. */
  mine(): Promise<(RoomGame & RoomAddress)[]> {
    return notReady();
  }

  ratings(_game: string, _mode: Mode): Promise<Rated[]> {
    return notReady();
  }
}
