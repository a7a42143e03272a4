import { useEffect, useState } from 'preact/hooks';
import { useLoaded } from '../hooks.ts';
import { player } from '../state.ts';

/** Such as "3 drills due". A player with no games loads nothing for it. */
export function useDue(): string | undefined {
  const [due, setDue] = useState<string>();
  const counter = useLoaded(async () => {
    const games = await player.guard.read((history) => history.summaries({ limit: 1 }));
    return games?.length ? import('../../../learn/due.ts').catch(() => undefined) : undefined;
  });
  useEffect(
    () => counter?.watchDue(player, (count) => setDue(counter.describeDue(count))),
    [counter],
  );
  return due;
}
