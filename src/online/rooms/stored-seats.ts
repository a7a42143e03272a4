import * as z from 'zod/mini';
import type { RoomView } from '../../core/room/types.ts';
import { wholeNumber } from '../../core/schema.ts';
import { DAY_MS } from '../../protocol/days.ts';
import { nameKey } from '../../protocol/names.ts';
import { mode } from '../../protocol/room-wire.ts';
import { game } from '../../protocol/wire.ts';
import type { Player } from '../../session/player.ts';
import type { RoomAddress } from './address.ts';

const GUEST_PREFIX = 'room.guest.';
const SEAT_PREFIX = 'room.seat.';
const NAME_KEY = 'room.name';

/** Longer than a server keeps any room or guest that nobody uses. */
const KEPT_MS = 60 * DAY_MS;

const used = { server: z.string(), name: z.string(), usedAt: z.number() };
const guest = z.object({ ...used, token: z.string() });
const seat = z.object({
  ...used,
  code: z.string(),
  /** A guest's. An account's is kept with the account. */
  token: z.optional(z.string()),
  settings: z.object({
    game,
    mode,
    level: z.string(),
    variant: z.optional(z.string()),
    closesAt: z.optional(z.number()),
  }),
  /** The last round whose game is in the history. */
  storedRound: wholeNumber(0),
});

export type Seat = z.output<typeof seat>;
export type SeatHolder = RoomAddress & Pick<Seat, 'name' | 'token'>;

const guestKey = (server: string, name: string) => `${GUEST_PREFIX}${server} ${nameKey(name)}`;
const seatKey = ({ server, code, name }: SeatHolder) =>
  `${SEAT_PREFIX}${server} ${code} ${nameKey(name)}`;

/** The guests that a device has been, and their seats. Each has a key, so two windows can write. */
export class StoredSeats {
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  async lastName(): Promise<string> {
    const name = (await this.#player.preferences())?.[NAME_KEY];
    return typeof name === 'string' ? name : '';
  }

  async guestToken(server: string, name: string): Promise<string | undefined> {
    const stored = (await this.#player.preferences())?.[guestKey(server, name)];
    return guest.safeParse(stored).data?.token;
  }

  /** It also clears away what has long been unused. */
  async keepGuest(server: string, name: string, token: string): Promise<void> {
    const usedAt = Date.now();
    const stale = Object.entries((await this.#player.preferences()) ?? {})
      .filter(([key]) => key.startsWith(GUEST_PREFIX) || key.startsWith(SEAT_PREFIX))
      .filter(([, value]) => !(Object(value).usedAt > usedAt - KEPT_MS));
    await this.#write({
      ...Object.fromEntries(stale.map(([key]) => [key, null])),
      [guestKey(server, name)]: { server, name, token, usedAt },
      [NAME_KEY]: name,
    });
  }

  /** The latest first. */
  async seats(): Promise<Seat[]> {
    return Object.entries((await this.#player.preferences()) ?? {})
      .filter(([key]) => key.startsWith(SEAT_PREFIX))
      .flatMap(([, value]) => seat.safeParse(value).data ?? [])
      .sort((one, other) => other.usedAt - one.usedAt);
  }

  keepSeat(holder: SeatHolder, { settings }: RoomView, storedRound: number): Promise<void> {
    const { server, code, name, token } = holder;
    const kept = { server, code, name, token, settings, storedRound, usedAt: Date.now() };
    return this.#write({ [seatKey(holder)]: kept });
  }

  forget(holder: SeatHolder): Promise<void> {
    return this.#write({ [seatKey(holder)]: null });
  }

  async #write(changes: Record<string, unknown>): Promise<void> {
    await this.#player.guard.store((history) => history.setPreferences(changes));
  }
}
