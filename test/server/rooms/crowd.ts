import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { type Random, seededRandom } from '../../../src/core/random.ts';
import type { RoomView } from '../../../src/core/room/types.ts';
import { unfoundSets } from '../../support/cards.ts';
import { Following, type Member } from '../../support/rooms.ts';

const oneOf = <T>(items: T[], random: Random) => items[random.below(items.length)];

/** A client on a bad line: it lags, repeats itself, and loses its stream. */
export class CrowdClient {
  readonly member: Member;
  readonly stream = new Following();
  /** Every answer that it got, by the id of the move. */
  readonly answers = new Map<string, (string | null)[]>();
  readonly #random: Random;
  #isDone = false;

  constructor(member: Member, seed: string) {
    this.member = member;
    this.#random = seededRandom(seed);
  }

  /** Plays until the round is over. It is told the mines, so that it hits none. */
  async play(mines: number[] | undefined, kills: Promise<void>): Promise<void> {
    const following = this.#keepFollowing();
    const repeats = [];
    while (this.stream.view?.phase !== 'over') {
      const action = this.#moveIn(this.stream.view, mines);
      await sleep(this.#random.below(30));
      if (!action) continue;
      const id = `${this.answers.size}`;
      this.answers.set(id, []);
      const lateMs = oneOf([0, 200, undefined, undefined], this.#random);
      if (lateMs !== undefined) repeats.push(sleep(lateMs).then(() => this.#send(id, action)));
      const seq = await this.#send(id, action);
      if (this.#random.below(8) === 0) await this.stream.close();
      if (this.#random.below(2) === 0) await this.stream.reaches(seq);
    }
    // Its stream must outlive the last kill, which may come after its own game has ended.
    await Promise.all([...repeats, kills]);
    this.#isDone = true;
    await following;
  }

  #moveIn(room: RoomView | undefined, mines: number[] | undefined): object | undefined {
    if (room?.phase !== 'playing' || room.you === null || room.play.outcome) return undefined;
    const { view } = room;
    if (!mines) return { type: 'claim', cards: oneOf(unfoundSets(view), this.#random) };
    if (!view.started) return { type: 'open', cell: view.start };
    if (this.#random.below(4) === 0) {
      const cell = oneOf(mines, this.#random);
      return { type: view.tiles[cell] === 'F' ? 'unflag' : 'flag', cell };
    }
    const hidden = range(view.tiles.length).filter((cell) => view.tiles[cell] === '.');
    const safe = hidden.filter((cell) => !mines.includes(cell));
    return { type: 'open', cell: oneOf(safe, this.#random) };
  }

  async #send(id: string, action: object): Promise<number> {
    const { refusal, seq } = await persist(() => this.member.ask('move', { id, action }));
    this.answers.get(id).push(refusal);
    return seq;
  }

  /** The stream that it has last is left open. */
  async #keepFollowing(): Promise<void> {
    let isOpen = false;
    while (!this.#isDone || !isOpen) {
      if (!isOpen) {
        await persist(() => this.stream.connect(this.member));
        isOpen = true;
        void this.stream.ended.then(() => {
          isOpen = false;
        });
      }
      await sleep(20);
    }
  }
}

/** Tries again for as long as the server cannot be reached. Any refusal fails the test. */
async function persist<T>(request: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      expect(`${error}`).toMatch(/fetch failed|terminated/);
      await sleep(50);
    }
  }
}
