import type { Instant, RoomView } from '../../core/room/types.ts';
import { roomPlayOf } from '../../games/room-play.ts';
import { playedIn } from './words.ts';

/** When each card or cell of a shared game was last changed by someone else. */
export class OthersChanges {
  readonly #changedAt = new Map<number, Instant>();
  #before: { targets: unknown[]; others: string } | undefined;

  at(target: number): Instant {
    return this.#changedAt.get(target) ?? -Infinity;
  }

  follow(room: RoomView, now: Instant): void {
    const targets = Array.from(roomPlayOf(playedIn(room).game).targetsIn(room.view));
    const before = this.#before;
    const others = movesOfOthers(room);
    this.#before = { targets, others };
    if (!before || before.others === others) return;
    for (const [target, state] of targets.entries()) {
      if (state !== before.targets[target]) this.#changedAt.set(target, now);
    }
  }
}

/** It differs whenever another player has moved. The news still tells while scores are hidden. */
function movesOfOthers({ players, news, you }: RoomView): string {
  const find = news.findLast(({ type, by }) => type === 'found' && by !== you);
  const marks = players.filter(({ id }) => id !== you).map(({ score, marks }) => [score, marks]);
  return JSON.stringify([find?.seq, marks]);
}
