import { ROOM_LIMITS } from '../../core/room/limits.ts';
import type { RoomLink } from '../../core/room/link.ts';
import type { PlayerId, RoomCommand, RoomView } from '../../core/room/types.ts';
import { parseRecord } from '../../games/parse-record.ts';
import type { AnyRecord } from '../../games/registry.ts';
import { type FinishedGame, summarize, wasPlayed } from '../../games/summary.ts';
import type { GameSession } from '../game-session.ts';
import type { Player } from '../player.ts';
import { RoomSession } from './room-session.ts';

/** What a room on a server has, and one in this process has not. */
export interface RemoteRoom {
  readonly code: string;
  readonly server: string;
  /** What a friend opens. */
  readonly link: string;
  /** The last round whose game is in the history. */
  readonly storedRound: number;
  /** The name that the seat was taken under, which finds it again among a device's seats. */
  readonly seatName: string | undefined;
  noteStored(round: number): Promise<void>;
  /** There is no seat to come back to. */
  forget(): Promise<void>;
  /** Takes a seat. Throws a UserFacingError if it is refused. */
  sitDown(name?: string): Promise<void>;
  /** The name that a seat would be taken under, or ''. An account's cannot be changed here. */
  name(): Promise<{ name: string; isAccount: boolean }>;
  resultsCsv(): Promise<string>;
}

/** What a room in this process has. */
export interface LocalRoom {
  /** It stands for a code, in an address with no server. */
  readonly id: string;
  save(): Promise<void>;
}

const SECOND_MS = 1000;
const GOODBYE_MS = 2000;

/** A player's time in one room, over any link: a session for each round, stored when it ends. */
export class RoomVisit {
  readonly player: Player;
  readonly link: RoomLink;
  readonly remote: RemoteRoom | undefined;
  readonly local: LocalRoom | undefined;
  wasRemoved = false;
  readonly #subscribers = new Set<() => void>();
  readonly #unsubscribe: () => void;
  #session: RoomSession | undefined;
  #storedRound: number;
  #storing: Promise<void> = Promise.resolve();
  #cancelTick: (() => void) | undefined;
  #seat: PlayerId | null = null;
  #isSaveDue = false;

  constructor(player: Player, link: RoomLink, where: { remote?: RemoteRoom; local?: LocalRoom }) {
    const { remote, local } = where;
    this.player = player;
    this.link = link;
    this.remote = remote;
    this.local = local;
    this.#storedRound = remote?.storedRound ?? 0;
    this.#unsubscribe = link.subscribe(() => this.#follow());
    this.#follow();
  }

  get view(): RoomView {
    return this.link.view;
  }

  /** This round's board, where the viewer has one. Each round has a new one. */
  get session(): GameSession | undefined {
    return this.#session as GameSession | undefined;
  }

  /** Settles once the games of the rounds that are over have been stored, or have failed to be. */
  get stored(): Promise<void> {
    return this.#storing;
  }

  /** Called for every change, those that time alone makes too, so a face needs no timer. */
  subscribe(changed: () => void): () => void {
    this.#subscribers.add(changed);
    return () => this.#subscribers.delete(changed);
  }

  send(command: RoomCommand): Promise<string | null> {
    return this.link.send(command);
  }

  /** A player's game in a round that is over. Null if they had none. */
  async record(player: PlayerId, round = this.view.round): Promise<AnyRecord | null> {
    const record = await this.link.record(round, player);
    return record && parseRecord(record);
  }

  /** Gives up the seat, unless the room cannot be told. Then Together still leads back to it. */
  async leave(): Promise<void> {
    if (this.local) await this.send({ type: 'end' });
    const isTold = this.local || this.view.you === null || (await this.#sayGoodbye());
    await this.close();
    if (isTold) await this.remote?.forget();
    else this.player.notices.say('The room could not be reached, so it still has your seat.');
  }

  /** Stops listening. The seat is kept, and a game in this process is saved. */
  async close(): Promise<void> {
    this.#unsubscribe();
    this.#cancelTick?.();
    if (this.local) this.link.sleep();
    this.#save();
    await this.#storing;
    this.link.close();
  }

  /** Whether the room heard. A server that is out of reach holds nobody back. */
  #sayGoodbye(): Promise<boolean> {
    return new Promise((resolve) => {
      const cancel = this.player.clock.after(GOODBYE_MS, () => resolve(false));
      void this.send({ type: 'leave' })
        .then(
          (refusal) => resolve(refusal !== 'unsent'),
          () => resolve(false),
        )
        .then(cancel);
    });
  }

  #follow(): void {
    const { round, view, play, phase, you, news } = this.view;
    this.#seat = you ?? this.#seat;
    this.wasRemoved ||= news.some(({ type, by }) => type === 'removed' && by === this.#seat);
    if (this.#session?.round !== round || view === null) this.#session = undefined;
    if (play && view !== null) {
      this.#session ??= new RoomSession(this.link, play);
      this.#session.room.follow();
      this.#session.seat.follow(view, play);
    }
    const lastOver = phase === 'over' ? round : round - 1;
    if (lastOver > this.#storedRound) {
      this.#storing = this.#storing.then(() => this.#store(lastOver));
    }
    this.#save();
    this.#publish();
  }

  /** However many changes come during one write, one more covers them. */
  #save(): void {
    if (!this.local || this.#isSaveDue) return;
    this.#isSaveDue = true;
    this.#storing = this.#storing.then(() => {
      this.#isSaveDue = false;
      return this.local?.save();
    });
  }

  async #store(upTo: number): Promise<void> {
    const you = this.#seat;
    while (this.#storedRound < upTo) {
      const round = this.#storedRound + 1;
      const game = you === null ? null : await this.#gameOf(you, round).catch(() => undefined);
      // The next change in the room, or the next visit, tries again.
      if (game === undefined) return;
      if (game) {
        const isKept = wasPlayed(game.record);
        if (isKept) await this.player.guard.store((history) => history.add([game]));
        if (this.#session?.round === round) this.#session.finish(game);
      }
      this.#storedRound = round;
      await this.remote?.noteStored(round);
    }
  }

  async #gameOf(player: PlayerId, round: number): Promise<FinishedGame | null> {
    const isKept = round > this.view.round - ROOM_LIMITS.roundsKept;
    const record = isKept ? await this.record(player, round) : null;
    return record && summarize(record);
  }

  #publish(): void {
    this.#cancelTick?.();
    const delayMs = this.#nextChangeInMs();
    if (delayMs !== undefined) {
      this.#cancelTick = this.player.clock.after(delayMs, () => this.#publish());
    }
    for (const changed of this.#subscribers) changed();
  }

  #nextChangeInMs(): number | undefined {
    const { startsAt, players, call } = this.view;
    const now = this.link.now();
    const leftUntil = (times: (number | undefined)[]) =>
      times.map((time = 0) => time - now).filter((leftMs) => leftMs > 0);
    const lockOuts = players.map(({ lockedUntil }) => lockedUntil);
    const countdowns = leftUntil([startsAt, call?.until, ...lockOuts]);
    const delays = [
      ...countdowns.map((leftMs) => leftMs % SECOND_MS || SECOND_MS),
      ...leftUntil(this.#session?.room.changesAt ?? []),
    ];
    return delays.length > 0 ? Math.ceil(Math.min(...delays)) : undefined;
  }
}
