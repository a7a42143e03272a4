import type { GameTypes } from '../core/game.ts';
import type { Origin, Setup } from '../core/record.ts';
import type { Seat } from '../core/seat.ts';
import type { AnyGame, AnyRequest } from '../games/registry.ts';
import type { Ending } from './ending.ts';
import type { RoomRound } from './room-round.ts';

export const TAKEN_OVER = 'This game has been continued in another window.';
const TRY_UNSPENT = 'You saw nothing of it, so your try is not spent.';

/** A player's time at one game, from sitting down until it ends or they leave. */
export abstract class GameSession<G extends GameTypes = AnyGame> {
  readonly id: string;
  readonly game: G['id'];
  readonly options: G['options'];
  readonly origin: Origin;
  /** What "play again" asks for. */
  readonly again: AnyRequest;
  /** Settles once the game is over and stored, or with nothing if it cannot go on here. */
  readonly ending: Promise<Ending<G> | undefined>;
  /** Whether the ending is nothing. */
  isInterrupted = false;
  /** What to tell the player then. */
  whyInterrupted = TAKEN_OVER;
  /** The seed that gives this deal again, where that is known. */
  seed?: string;
  /** Whether a server deals and times the game. */
  refereed = false;
  /** Of a daily. */
  day?: string;
  /** There if the game is a round of a room. */
  readonly room?: RoomRound;
  abstract readonly seat: Seat<G>;
  #end!: (ending: Ending | undefined) => void;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(
    { id, options, origin }: Pick<Setup<G>, 'id' | 'options' | 'origin'>,
    again: AnyRequest,
  ) {
    this.id = id;
    this.game = again.game;
    this.options = options;
    this.origin = origin;
    this.again = again;
    this.ending = new Promise((resolve) => {
      this.#end = (ending) => resolve(ending as Ending<G>);
    });
  }

  /** With no referee and no room, the player may pause, restart at once and ask for help. */
  get isCasual(): boolean {
    return !this.refereed && !this.room;
  }

  /** The deal, in a game that is being debugged. */
  get shownDeal(): G['deal'] | undefined {
    return undefined;
  }

  /** Pauses and saves the game, to be continued later. */
  abstract leave(): Promise<void>;

  /** Settles once every move so far has been saved, or has failed to be. */
  get written(): Promise<unknown> {
    return this.#writes;
  }

  /** Why this try at a daily does not rank, where that is known from its start. */
  get dailyCaveat(): string | undefined {
    if (!this.day) return undefined;
    if (this.origin === 'seeded') return 'Dealt with no leaderboard, this daily is unranked.';
    return this.origin === 'retried' ? 'Only the first try at a daily counts.' : undefined;
  }

  protected end(ending: Ending | undefined): void {
    this.isInterrupted = !ending;
    const unspent = this.day && !ending?.record.deal ? TRY_UNSPENT : undefined;
    this.#end(ending && { ...ending, note: this.dailyCaveat ?? unspent ?? ending.note });
  }

  /** Writes follow one another, so a slow history never gets them out of order. */
  protected write(work: () => unknown): Promise<unknown> {
    this.#writes = this.#writes.then(work);
    return this.#writes;
  }
}
