import { signal } from '@preact/signals';
import { address, go, route } from '../router.ts';

/** A request, until Progress takes it up, to ask which names in imported games are the player's own. */
export const namesAsked = signal(false);

export function askForNames(): void {
  namesAsked.value = true;
  if (!['progress', 'stats'].includes(route.peek().path[0])) go(address('progress'));
}
