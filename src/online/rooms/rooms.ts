import { InputError, UserFacingError } from '../../core/result.ts';
import type { Mode, RoomSettings, RoomView } from '../../core/room/types.ts';
import type { GameId } from '../../games/registry.ts';
import { DAY_MS } from '../../protocol/days.ts';
import { nameKey, parseName } from '../../protocol/names.ts';
import type { ListedRoom, RatingEntry } from '../../protocol/room-wire.ts';
import type { Reach, SpotHost } from '../../protocol/spot-host.ts';
import { UNKNOWN_TOKEN } from '../../protocol/wire.ts';
import type { Player } from '../../session/player.ts';
import { type RoomGame, resumeRoom, savedRooms } from '../../session/rooms/local-visits.ts';
import { type RemoteRoom, RoomVisit } from '../../session/rooms/room-visit.ts';
import { describeRoomRefusal } from '../../session/rooms/words.ts';
import { type Connection, call, isRefusal, LeaderboardError } from '../api.ts';
import type { Leaderboard } from '../leaderboard.ts';
import { lacksRoute } from '../old-server.ts';
import { linkTo, parseInvitation, type RoomAddress } from './address.ts';
import { RemoteLink } from './remote-link.ts';
import { isFinal } from './room-feed.ts';
import { type SeatHolder, StoredSeats } from './stored-seats.ts';

/** A seat is offered for this long after it was used, or after its race closed. */
const OFFERED_MS = { live: DAY_MS / 8, closed: 7 * DAY_MS };

/** The server of a room that runs in this process. */
const HERE = '';

/** Someone who has just been let into a room. */
interface Admitted {
  connection: Connection;
  holder: SeatHolder;
}

/** The ways into rooms. Each throws a UserFacingError that says why it failed. */
export class Rooms {
  readonly player: Player;
  readonly leaderboard: Leaderboard;
  readonly host: SpotHost | undefined;
  readonly #stored: StoredSeats;

  constructor(player: Player, leaderboard: Leaderboard, host?: SpotHost) {
    this.player = player;
    this.leaderboard = leaderboard;
    this.host = host;
    this.#stored = new StoredSeats(player);
  }

  /** Where rooms live: the joined leaderboard, or else the server that sent this program. */
  async server(): Promise<string | undefined> {
    return (await this.#account())?.url ?? this.leaderboard.home;
  }

  /** The name that the player has on a server, or else the one that they last gave, or ''. */
  async name(server?: string): Promise<{ name: string; isAccount: boolean }> {
    const account = await this.#account();
    if (account && account.url === server) return { name: account.name, isAccount: true };
    return { name: (await this.#stored.lastName()) || (account?.name ?? ''), isAccount: false };
  }

  /** With a `reach`, or with no server, the room is on one that is started on the spot. */
  async open(
    settings: RoomGame & Partial<RoomSettings>,
    { name, reach }: { name?: string; reach?: Reach },
  ): Promise<RoomVisit> {
    const usual = await this.server();
    const host = reach || !usual ? this.host : undefined;
    // A name that will be refused must not leave a server running.
    if (host) parseName(name ?? '');
    const server = host ? await host.start(reach ?? 'machine') : usual;
    const body = { ...settings, game: settings.game as GameId };
    const open = (caller: Connection) => call(caller, 'openRoom', { body });
    return this.#visit(await this.#enter(server ?? (await this.#needServer()), name, open));
  }

  /** The room that a link or a code names. */
  async locate(typed: string): Promise<RoomAddress> {
    const { server, code } = parseInvitation(typed);
    if (server) return { server, code };
    const known = [...(await this.#stored.seats()), ...(await this.#saved())];
    const found = known.find((room) => room.code === code)?.server ?? (await this.server());
    if (found !== undefined) return { server: found, code };
    throw new InputError('A code alone does not say which server the room is on. Use its link.');
  }

  /** The player's seat in a room, under this name if one is given. A reload tries this first. */
  async comeBack(address: RoomAddress, name?: string): Promise<RoomVisit | undefined> {
    if (address.server === HERE) return resumeRoom(this.player, address.code);
    await this.host?.resume(address.server);
    const isTheirs = (seat: SeatHolder) => !name || nameKey(seat.name) === nameKey(name);
    const seat = (await this.#stored.seats()).find(
      (each) => each.server === address.server && each.code === address.code && isTheirs(each),
    );
    const own = await this.name(address.server);
    const holder = seat ?? (own.isAccount ? { ...address, name: own.name } : undefined);
    if (!holder || !isTheirs(holder)) return undefined;
    const connection = await this.#connectionOf(holder);
    const params = { code: address.code };
    const view = await call(connection, 'room', { params }).catch((error: unknown) => {
      if (!isFinal(error)) throw error;
    });
    if (view && view.you !== null)
      return this.#visit({ connection, holder }, view, seat?.storedRound);
    await this.#stored.forget(holder);
    return undefined;
  }

  /** The names under which this device has a seat in a room. */
  async seatNames({ server, code }: RoomAddress): Promise<string[]> {
    const seats = await this.#stored.seats();
    return seats
      .filter((seat) => seat.server === server && seat.code === code)
      .map(({ name }) => name);
  }

  /** A room as anyone may see it. */
  look({ server, code }: RoomAddress): Promise<RoomView> {
    return this.#viewOf(this.#anonymous(server), code);
  }

  async join(address: RoomAddress, name?: string): Promise<RoomVisit> {
    // Another server may have this one's port, and must not replace the guest that is kept for it.
    await this.look(address);
    return this.#visit(await this.#sitDown(address, name));
  }

  async watch(address: RoomAddress): Promise<RoomVisit> {
    const view = await this.look(address);
    return this.#visitOf(
      address,
      this.#anonymous(address.server),
      view,
      undefined,
      roundsOver(view),
    );
  }

  async quickMatch(game: RoomGame, name?: string): Promise<RoomVisit> {
    const body = { ...game, game: game.game as GameId };
    const find = (caller: Connection) => call(caller, 'quickMatch', { body });
    return this.#visit(await this.#enter(await this.#needServer(), name, find));
  }

  async listed(): Promise<(ListedRoom & RoomAddress)[]> {
    const server = await this.#needServer();
    const { rooms } = await call(this.#anonymous(server), 'listedRooms', {}).catch(explain);
    return rooms.map((room) => ({ ...room, server }));
  }

  /** The rooms in which the player has a seat, the latest first. */
  async mine(): Promise<(RoomGame & RoomAddress & { isOneScreen?: boolean })[]> {
    const account = await this.#account();
    const seats = (await this.#stored.seats()).filter(
      ({ server, token, usedAt, settings: { closesAt } }) => {
        // An account's seat goes with the account.
        if (!token && server !== account?.url) return false;
        const until = closesAt ? closesAt + OFFERED_MS.closed : usedAt + OFFERED_MS.live;
        return Date.now() < until;
      },
    );
    const rooms = seats
      .filter((seat) => seat === seats.find(({ code }) => code === seat.code))
      .map(({ server, code, settings }) => ({ ...settings, server, code }));
    return [...(await this.#saved()), ...rooms];
  }

  async ratings(game: string, mode: Mode): Promise<RatingEntry[]> {
    const server = await this.#needServer();
    const { name, isAccount } = await this.name(server);
    const caller = isAccount ? await this.#connectionOf({ server, name }) : this.#anonymous(server);
    const request = { params: { game: game as GameId, mode }, query: {} };
    const { entries, own } = await call(caller, 'ratings', request).catch(explain);
    return own && !entries.some((entry) => entry.name === own.name) ? [...entries, own] : entries;
  }

  #account() {
    return this.player.guard.read(() => this.leaderboard.membership.account());
  }

  #anonymous(url: string): Connection {
    return { url, signal: this.leaderboard.signal };
  }

  async #needServer(): Promise<string> {
    return (await this.server()) ?? (await this.leaderboard.membership.connection()).url;
  }

  async #saved() {
    const saved = await savedRooms(this.player);
    return saved.map(({ id, ...game }) => ({ ...game, server: HERE, code: id }));
  }

  /** An account's token goes to its own server and to no other. */
  async #connectionOf({ server, token }: Omit<SeatHolder, 'code'>): Promise<Connection> {
    const isAccount = !token && (await this.name(server)).isAccount;
    if (isAccount) return this.leaderboard.membership.connection();
    return { ...this.#anonymous(server), token };
  }

  #viewOf(connection: Connection, code: string): Promise<RoomView> {
    if (connection.url === HERE) throw new UserFacingError('That game is over.');
    return call(connection, 'room', { params: { code } }).catch(explainMissing);
  }

  #sitDown({ server, code }: RoomAddress, name: string | undefined): Promise<Admitted> {
    return this.#enter(server, name, async (caller) => {
      await call(caller, 'joinRoom', { params: { code }, body: {} }).catch(explainMissing);
      return { code };
    });
  }

  /** Asks as the account, or else as the guest of that name, who is made if need be. */
  async #enter(
    server: string,
    typed: string | undefined,
    ask: (caller: Connection) => Promise<{ code: string }>,
  ): Promise<Admitted> {
    const own = await this.name(server);
    const name = parseName(typed ?? own.name);
    const askWith = async (token?: string) => {
      const connection = await this.#connectionOf({ server, name, token });
      if (token) await this.#stored.keepGuest(server, name, token);
      const { code } = await ask(connection);
      return { connection, holder: { server, code, name, token } };
    };
    const askAsNewGuest = async () => {
      const { token } = await call(this.#anonymous(server), 'addGuest', { body: { name } });
      return askWith(token);
    };
    if (own.isAccount && nameKey(name) === nameKey(own.name)) return askWith().catch(explain);
    const known = await this.#stored.guestToken(server, name);
    if (!known) return askAsNewGuest().catch(explain);
    return askWith(known)
      .catch((error) => (isRefusal(error, UNKNOWN_TOKEN) ? askAsNewGuest() : Promise.reject(error)))
      .catch(explain);
  }

  async #visit({ connection, holder }: Admitted, known?: RoomView, stored?: number) {
    const view = known ?? (await this.#viewOf(connection, holder.code));
    const storedRound = stored ?? Math.max(0, view.round - 1);
    await this.#stored.keepSeat(holder, view, storedRound);
    return this.#visitOf(holder, connection, view, holder, storedRound);
  }

  #visitOf(
    { server, code }: RoomAddress,
    connection: Connection,
    view: RoomView,
    seated: SeatHolder | undefined,
    storedRound: number,
  ): RoomVisit {
    const link = new RemoteLink(connection, code, view, this.player.clock);
    let holder = seated;
    const remote: RemoteRoom = {
      server,
      code,
      link: linkTo({ server, code }),
      storedRound,
      get seatName() {
        return holder?.name;
      },
      name: () => this.name(server),
      noteStored: async (round) => holder && this.#stored.keepSeat(holder, link.view, round),
      forget: async () => holder && this.#stored.forget(holder),
      resultsCsv: () => call(link.server, 'roomResults', { params: { code } }),
      sitDown: async (name) => {
        const admitted = await this.#sitDown({ server, code }, name);
        holder = admitted.holder;
        await remote.noteStored(roundsOver(link.view));
        await link.become(admitted.connection);
      },
    };
    return new RoomVisit(this.player, link, { remote });
  }
}

function roundsOver({ round, phase }: RoomView): number {
  return phase === 'over' ? round : Math.max(0, round - 1);
}

function explainMissing(error: unknown): never {
  if (lacksRoute(error)) explain(error);
  if (!isRefusal(error, 'not-found')) throw error;
  throw new UserFacingError('There is no room with that code. It may have closed.');
}

/** Puts a room's refusal in the words that every screen uses. */
function explain(error: unknown): never {
  if (isRefusal(error, 'not-found')) {
    const text = 'That server is too old for rooms. Its host can upgrade it.';
    throw new UserFacingError(text, { cause: error });
  }
  const text = error instanceof LeaderboardError && describeRoomRefusal(error.code ?? '');
  throw text ? new UserFacingError(text, { cause: error }) : error;
}
