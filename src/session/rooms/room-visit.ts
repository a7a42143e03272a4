import type { RoomLink } from '../../core/room/link.ts';
import type { PlayerId, RoomCommand, RoomView } from '../../core/room/types.ts';
import { parseRecord } from '../../games/parse-record.ts';
import type { AnyRecord } from '../../games/registry.ts';
import { summarize } from '../../games/summary.ts';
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
  noteStored(round: number): Promise<void>;
  /** There is no seat to come back to. */
  forget(): Promise<void>;
  /** Takes a seat. Throws a UserFacingError if it is refused. */
  sitDown(): Promise<void>;
  resultsCsv(): Promise<string>;
  /** Lets go of the stream, as a hidden tab should, and takes it up again. */
  sleep(): void;
  wake(): void;
}

const SECOND_MS = 1000;

/** A player's time in one room, over any link: a session for each round, stored when it ends. */
export class RoomVisit {
  readonly player: Player;
  readonly link: RoomLink;
  readonly remote: RemoteRoom | undefined;
  readonly #subscribers = new Set<() => void>();
  readonly #unsubscribe: () => void;
  #session: RoomSession | undefined;
  #storedRound: number;
  #storing: Promise<void> = Promise.resolve();
  #cancelTick: (() => void) | undefined;

  constructor(player: Player, link: RoomLink, remote?: RemoteRoom) {
    this.player = player;
    this.link = link;
    this.remote = remote;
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

  /** Gives up the seat. */
  async leave(): Promise<void> {
    if (this.view.you !== null) await this.send({ type: 'leave' });
    await this.close();
    await this.remote?.forget();
  }

  /** Stops listening. On a server the seat is kept. */
  async close(): Promise<void> {
    this.#unsubscribe();
    this.#cancelTick?.();
    await this.#storing;
    this.link.close();
  }

  #follow(): void {
    const { round, view, play, phase } = this.view;
    if (this.#session?.round !== round) this.#session = undefined;
    if (play && view !== null) {
      this.#session ??= new RoomSession(this.link, play);
      this.#session.room.follow();
      this.#session.seat.follow(view, play);
    }
    const lastOver = phase === 'over' ? round : round - 1;
    if (lastOver > this.#storedRound)
      this.#storing = this.#storing.then(() => this.#store(lastOver));
    this.#publish();
  }

  async #store(upTo: number): Promise<void> {
    const { you } = this.view;
    while (this.#storedRound < upTo) {
      const round = this.#storedRound + 1;
      const record = you === null ? null : await this.record(you, round).catch(() => undefined);
      // The next change in the room, or the next visit, tries again.
      if (record === undefined) return;
      if (record) {
        const game = summarize(record);
        await this.player.guard.store((history) => history.add([game]));
        if (this.#session?.round === round) this.#session.finish(game);
      }
      this.#storedRound = round;
      await this.remote?.noteStored(round);
    }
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
    const { startsAt, players } = this.view;
    const now = this.link.now();
    const leftUntil = (times: (number | undefined)[]) =>
      times.map((time = 0) => time - now).filter((leftMs) => leftMs > 0);
    const countdowns = leftUntil([startsAt, ...players.map(({ lockedUntil }) => lockedUntil)]);
    const delays = [
      ...countdowns.map((leftMs) => leftMs % SECOND_MS || SECOND_MS),
      ...leftUntil(this.#session?.room.changesAt ?? []),
    ];
    return delays.length > 0 ? Math.ceil(Math.min(...delays)) : undefined;
  }
}
