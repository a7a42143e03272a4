import type { AnyRecord, AnyRequest, GameId } from '../../games/registry.ts';
import type { PracticeRequest } from '../../learn/learner.ts';
import type { Leaderboard } from '../../online/leaderboard.ts';
import type { SpotHost } from '../../protocol/spot-host.ts';
import type { RoomLaunch } from './rooms/launch-room.ts';

/** Where `deduce web` serves, unless that is taken. */
export const USUAL_PORT = 3815;

/** How a face was started: at home, at one game's levels, or straight into a game. */
export interface Launch extends Pick<AnyRequest, 'deal' | 'seed' | 'debug' | 'refereed'> {
  game?: GameId;
  /** Of that game. */
  variant?: string;
  request?: AnyRequest;
  /** The Learn screen, or one practice from it. */
  learn?: true | PracticeRequest;
  /** A finished game to watch. */
  watch?: AnyRecord;
  /** How many of its moves have been made when it opens. */
  move?: number;
  /** The analysis board, on the position in a text or a link. */
  analysis?: { position?: string };
  /** A room to go straight into, by `launchRoom`. */
  room?: RoomLaunch;
  /** For `Rooms`, when no other server is at hand. */
  spotHost?: SpotHost;
  /** Writes a new file in the current folder, and gives a sentence that says where. */
  saveFile?(name: string, text: string): Promise<string>;
}

/** What quitting would cost others, while this program serves their room. */
export function hostingWarning({ spotHost }: Launch): string | undefined {
  return spotHost?.running?.length
    ? 'Quitting Deduce here stops the room for everyone.'
    : undefined;
}

/** A request with the flags that the program was started with. */
export function launched(request: AnyRequest, launch: Launch): AnyRequest {
  if (request.daily) return request;
  const { deal, seed, refereed } = launch;
  const debug = launch.debug && request.game === launch.game;
  return { deal, seed, keepsSeeding: true, refereed, debug, ...request };
}

/** Throws a UserFacingError for a player who has joined no leaderboard. */
export async function switchRefereeing(launch: Launch, { membership }: Leaderboard): Promise<void> {
  await membership.connection();
  launch.refereed = !launch.refereed;
}
