import { type Clock, Stopwatch } from '../../core/clock.ts';
import { seededRandom } from '../../core/random.ts';
import type { GameRecord } from '../../core/record.ts';
import { InputError } from '../../core/result.ts';
import type { RoomEvent, RoomRequest } from '../../core/room/events.ts';
import type { RoomLink } from '../../core/room/link.ts';
import { Room } from '../../core/room/room.ts';
import type { RoomGames } from '../../core/room/rules.ts';
import { dealRound } from '../../core/room/settings.ts';
import type { Instant, PlayerId, RoomCommand, RoomView } from '../../core/room/types.ts';
import { randomId } from '../../core/system.ts';

/** The person at this device, who hosts. */
const OWNER: PlayerId = 1;

/** A room that runs in this process. Its clock stands still while nobody is looking. */
export class LocalLink implements RoomLink {
  readonly connection = 'live';
  readonly log: RoomEvent[];
  view: RoomView;
  readonly #games: RoomGames;
  readonly #room: Room;
  readonly #clock: Clock;
  readonly #stopwatch: Stopwatch;
  readonly #subscribers = new Set<() => void>();
  #cancelTimer: (() => void) | undefined;

  constructor(games: RoomGames, log: readonly RoomEvent[], clock: Clock, now: Instant) {
    this.log = [...log];
    this.#games = games;
    this.#room = new Room(games, log);
    this.#clock = clock;
    this.#stopwatch = new Stopwatch(() => clock.now(), now);
    this.view = this.#room.viewFor(`${OWNER}`);
    this.wake();
  }

  now(): Instant {
    return this.#stopwatch.elapsedMs;
  }

  /** Around one screen a move is that of whoever has called, and giving up ends it for all. */
  async send(command: RoomCommand): Promise<string | null> {
    if (command.type !== 'move' || !this.view.hasCalls) return this.ask(OWNER, command);
    if (command.action.type === 'resign') return this.ask(OWNER, { type: 'end' });
    return this.ask(this.view.call?.by ?? OWNER, command);
  }

  /** Speaks for any one of the people at this device. */
  ask(player: PlayerId, request: RoomRequest): string | null {
    this.#catchUp();
    const { settings } = this.#room;
    const random = seededRandom(randomId());
    const deal = request.type === 'start' ? dealRound(this.#games, settings, random) : undefined;
    const { refusal, reason, event } = this.#room.judge(`${player}`, request, this.now(), deal);
    if (event) this.#apply(event);
    this.#advance();
    if (reason) throw new InputError(reason);
    return refusal;
  }

  async record(round: number, player: PlayerId): Promise<GameRecord | null> {
    return this.#room.record(round, player);
  }

  subscribe(changed: () => void): () => void {
    this.#subscribers.add(changed);
    return () => this.#subscribers.delete(changed);
  }

  sleep(): void {
    this.#stopwatch.stop();
    this.#advance();
  }

  wake(): void {
    this.#stopwatch.run();
    this.#advance();
  }

  close(): void {
    this.sleep();
    this.#subscribers.clear();
  }

  #apply(event: RoomEvent): void {
    this.#room.apply(event);
    this.log.push(event);
  }

  #catchUp(): void {
    for (let due = this.#room.due(this.now()); due; due = this.#room.due(this.now())) {
      this.#apply(due);
    }
  }

  #advance(): void {
    this.#cancelTimer?.();
    this.#catchUp();
    const { wakeAt } = this.#room;
    if (wakeAt !== undefined && this.#stopwatch.running) {
      this.#cancelTimer = this.#clock.after(wakeAt - this.now(), () => this.#advance());
    }
    this.view = this.#room.viewFor(`${OWNER}`);
    for (const changed of this.#subscribers) changed();
  }
}
