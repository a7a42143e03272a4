import { Player } from '../../src/session/player.ts';
import { unfoundSets } from './cards.ts';
import { FakeClock } from './clock.ts';
import { MemoryHistory } from './memory-history.ts';

/** A player with a clock that a test moves, and a history that it can put out of reach. */
export function localPlayer(stored = new MemoryHistory()) {
  const clock = new FakeClock();
  const reach = { isLost: false };
  const history = new Proxy(stored, {
    get:
      (_, method) =>
      async (...args) => {
        if (reach.isLost) throw new Error('the disk is gone');
        return stored[method](...args);
      },
  });
  return { player: new Player(history, { clock }), history: stored, clock, reach };
}

export const noticesOf = (player: Player) => player.notices.list.map(({ text }) => text);

export async function findSet({ seat }) {
  const [cards] = unfoundSets(seat.frame.view);
  await seat.act(cards ? { type: 'claim', cards } : { type: 'more' });
}

export async function winSet(session) {
  while (!session.seat.frame.outcome) await findSet(session);
  return session.ending;
}
