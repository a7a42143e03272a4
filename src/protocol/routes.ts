import * as z from 'zod/mini';
import { listOf, shownText } from '../core/schema.ts';
import { recordEnvelope, recordId } from '../games/parse-record.ts';
import * as rooms from './room-wire.ts';
import * as wire from './wire.ts';

export const API_ROOT = '/api/v1';

export interface Route {
  readonly method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** Under the root, with `{name}` for each of the params. */
  readonly path: string;
  readonly summary: string;
  readonly token: 'needed' | 'optional' | 'unused';
  /** Whether it belongs to rooms, where a guest's token is good too. */
  readonly isForRooms?: true;
  readonly params?: z.ZodMiniObject;
  readonly query?: z.ZodMiniObject;
  readonly body?: z.ZodMiniType;
  readonly answer: z.ZodMiniType;
  /** The type of an answer that is not JSON. */
  readonly content?: 'text/csv' | 'text/event-stream';
}

const byId = z.object({ id: recordId });
const done = z.object({});
const record = z.looseObject(recordEnvelope.shape);

const aboutRoom = { isForRooms: true, params: rooms.byCode } as const;

/** A room's refusal of one of these is a 403 or a 409, with the refusal as its code. */
const roomCommand = {
  ...aboutRoom,
  method: 'POST',
  token: 'needed',
  body: rooms.command,
  answer: rooms.taken,
} as const;

/** The whole API. The server's checks, the client's calls and the OpenAPI page all come from it. */
export const ROUTES = {
  join: {
    method: 'POST',
    path: '/players',
    summary: 'Join under a name, and get the token of a first device',
    token: 'unused',
    body: z.object({ name: wire.typedName, ...wire.newDevice }),
    answer: wire.credentials,
  },
  account: {
    method: 'GET',
    path: '/me',
    summary: "The player's name and devices",
    token: 'needed',
    answer: wire.account,
  },
  rename: {
    method: 'PATCH',
    path: '/me',
    summary: 'Change name',
    token: 'needed',
    body: z.object({ name: wire.typedName }),
    answer: z.object({ name: wire.shownName }),
  },
  deleteAccount: {
    method: 'DELETE',
    path: '/me',
    summary: 'Delete the player, with every score and device',
    token: 'needed',
    answer: done,
  },
  makeCode: {
    method: 'POST',
    path: '/link-codes',
    summary: 'Make a short-lived code that links one more device',
    token: 'needed',
    answer: z.object({ code: wire.word, expiresAt: wire.instant }),
  },
  link: {
    method: 'POST',
    path: '/devices',
    summary: "Trade a player's name and link code for a token",
    token: 'unused',
    body: z.object({ name: wire.typedName, code: wire.typedName, ...wire.newDevice }),
    answer: wire.credentials,
  },
  makePhrase: {
    method: 'POST',
    path: '/recovery-phrases',
    summary: 'Make a lasting recovery phrase, in place of any earlier one',
    token: 'needed',
    answer: z.object({ phrase: shownText(200) }),
  },
  recover: {
    method: 'POST',
    path: '/recoveries',
    summary: "Trade a player's name and recovery phrase for a token",
    token: 'unused',
    body: z.object({ name: wire.typedName, phrase: wire.typedName, ...wire.newDevice }),
    answer: wire.credentials,
  },
  revoke: {
    method: 'DELETE',
    path: '/devices/{id}',
    summary: "Make a device's token worthless",
    token: 'needed',
    params: byId,
    answer: done,
  },
  upload: {
    method: 'POST',
    path: '/records',
    summary: 'Enter a won game, as `deduce export` writes it, on the offline board',
    token: 'needed',
    body: record,
    answer: wire.receipt,
  },
  record: {
    method: 'GET',
    path: '/records/{id}',
    summary:
      "The record behind an entry, with its `player`'s name. A daily's is withheld until its day ends",
    token: 'unused',
    params: byId,
    answer: z.extend(record, { player: z.optional(wire.shownName) }),
  },
  rankings: {
    method: 'GET',
    path: '/leaderboards',
    summary: "The rankings that have entries. Of the dailies, only today's",
    token: 'unused',
    answer: z.object({ rankings: listOf(wire.rankingName) }),
  },
  ranking: {
    method: 'GET',
    path: '/leaderboards/{game}/{level}',
    summary: "A page of each player's best. With a token, `own` is that player's",
    token: 'optional',
    params: z.object({ game: wire.game, level: wire.word }),
    query: wire.rankingQuery,
    answer: wire.ranking,
  },
  startGame: {
    method: 'POST',
    path: '/games',
    summary: "Start a refereed game of a level, or today's daily",
    token: 'needed',
    body: wire.gameRequest,
    answer: wire.gameState,
  },
  openGames: {
    method: 'GET',
    path: '/games',
    summary: "The ids of the player's unfinished refereed games, oldest first",
    token: 'needed',
    answer: z.object({ ids: listOf(recordId) }),
  },
  game: {
    method: 'GET',
    path: '/games/{id}',
    summary: 'A refereed game as it stands',
    token: 'needed',
    params: byId,
    answer: wire.gameState,
  },
  takeTurn: {
    method: 'POST',
    path: '/games/{id}/turns',
    summary:
      "Play actions, as in a record's log but with no times. `turn` is the last answer's. " +
      'A turn sent again applies once, and `refusals` has null for each action that was taken',
    token: 'needed',
    params: byId,
    body: wire.turn,
    answer: wire.gameState,
  },

  addGuest: {
    method: 'POST',
    path: '/guests',
    summary: 'Get a token under a name, with no account. It is good for rooms alone',
    token: 'unused',
    isForRooms: true,
    body: z.object({ name: wire.typedName }),
    answer: wire.credentials,
  },
  openRoom: {
    method: 'POST',
    path: '/rooms',
    summary: 'Open a room, as its host and first player',
    token: 'needed',
    isForRooms: true,
    body: rooms.newRoom,
    answer: rooms.roomCode,
  },
  listedRooms: {
    method: 'GET',
    path: '/rooms',
    summary: 'The listed rooms that have someone in them, those that can be joined first',
    token: 'unused',
    isForRooms: true,
    answer: rooms.listedRooms,
  },
  quickMatch: {
    method: 'POST',
    path: '/quick-matches',
    summary: 'Join a listed room that is waiting for players, or else open one',
    token: 'needed',
    isForRooms: true,
    body: rooms.matchRequest,
    answer: rooms.roomCode,
  },
  room: {
    ...aboutRoom,
    method: 'GET',
    path: '/rooms/{code}',
    summary: 'A room as the caller may see it. With no token, as a spectator does',
    token: 'optional',
    answer: rooms.roomView,
  },
  roomEvents: {
    ...aboutRoom,
    method: 'GET',
    path: '/rooms/{code}/events',
    summary:
      'Server-sent events, each with its `seq` as `id`: the whole `room`, and then each `change`. ' +
      'It resumes from `Last-Event-ID`',
    token: 'optional',
    answer: z.string(),
    content: 'text/event-stream',
  },
  joinRoom: { ...roomCommand, path: '/rooms/{code}/players', summary: 'Take a seat' },
  leaveRoom: { ...roomCommand, path: '/rooms/{code}/leave', summary: 'Give up a seat' },
  move: {
    ...roomCommand,
    path: '/rooms/{code}/moves',
    summary:
      "Play an action, as in a record's log but with no time. `refusal` is null if it was taken. " +
      'A move sent again with the same `id` applies once, and gets the same answer',
    body: rooms.move,
    answer: rooms.judged,
  },
  beginTry: {
    ...roomCommand,
    path: '/rooms/{code}/begin',
    summary: 'Begin the one try at an open race',
  },
  react: {
    ...roomCommand,
    path: '/rooms/{code}/reactions',
    summary: 'Send one of the fixed reactions',
    body: rooms.reaction,
  },
  startRound: {
    ...roomCommand,
    path: '/rooms/{code}/start',
    summary: 'Start a game or a rematch, as the host',
  },
  endRound: { ...roomCommand, path: '/rooms/{code}/end', summary: 'End the game, as the host' },
  changeRoom: {
    ...roomCommand,
    path: '/rooms/{code}/settings',
    summary: 'Change some settings, as the host. A null takes one away',
    body: rooms.change,
  },
  removePlayer: {
    ...roomCommand,
    path: '/rooms/{code}/removals',
    summary: 'Remove a player for good, as the host',
    body: rooms.removal,
  },
  addComputer: {
    ...roomCommand,
    path: '/rooms/{code}/computers',
    summary: 'Give the computer a seat, as the host',
    body: rooms.computer,
  },
  roomRecord: {
    ...aboutRoom,
    method: 'GET',
    path: '/rooms/{code}/rounds/{round}/records/{player}',
    summary: "A player's game in a round that is over. It is null if they had none",
    token: 'optional',
    params: z.extend(rooms.byCode, { round: rooms.numberInPath, player: rooms.numberInPath }),
    answer: z.object({ record: z.nullable(record) }),
  },
  roomResults: {
    ...aboutRoom,
    method: 'GET',
    path: '/rooms/{code}/results.csv',
    summary: 'Everyone who entered each round, finished or not, for the host',
    token: 'needed',
    answer: z.string(),
    content: 'text/csv',
  },
  ratings: {
    method: 'GET',
    path: '/ratings/{game}/{mode}',
    summary: "A page of the ratings from listed rooms. With a token, `own` is that player's",
    token: 'optional',
    params: z.object({ game: wire.game, mode: rooms.mode }),
    query: rooms.ratingsQuery,
    answer: rooms.ratings,
  },
} as const satisfies Record<string, Route>;

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

type Part = 'params' | 'query' | 'body';

/** The parts of a request, as the server has them once they are checked. */
export type Received<Name extends RouteName> = {
  [Key in Part & keyof Routes[Name]]: z.output<Routes[Name][Key]>;
};

/** The same, as a client gives them. */
export type Sent<Name extends RouteName> = {
  [Key in Part & keyof Routes[Name]]: z.input<Routes[Name][Key]>;
};

export type Answer<Name extends RouteName> = z.output<Routes[Name]['answer']>;
