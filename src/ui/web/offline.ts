import { isHostedAtHome } from './storage/host.ts';

/** Browsers keep their service workers and lasting storage for HTTPS and for this machine. */
export const PLAIN_HTTP_LIMITS = isSecureContext
  ? undefined
  : 'Over plain HTTP this page needs its server to load, and the browser may clear your games. Export, in Settings, keeps a copy.';

export const SETTLED_MS = 3000;

/** Once the page has settled, so that a game can be ended and continued if the connection drops. */
export function fetchChecksSoon(): void {
  setTimeout(() => {
    void Promise.allSettled([
      import('./storage/checked-rows.ts'),
      import('./play/known-game.ts'),
      import('../../games/parse-record.ts'),
    ]);
  }, SETTLED_MS);
}

/** Keeps a copy of the app for play with no network, unless a player's machine is serving it. */
export async function prepareOffline(): Promise<void> {
  try {
    if (isHostedAtHome()) {
      const leftOver = await navigator.serviceWorker.getRegistrations();
      await Promise.all(leftOver.map((registration) => registration.unregister()));
    } else if (import.meta.env.PROD) {
      await navigator.serviceWorker.register('./sw.js');
    }
  } catch {
    // Plain HTTP and blocked storage allow no service worker. The app still works online.
  }
}
