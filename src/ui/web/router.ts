import { signal } from '@preact/signals';
import { player, reloadSettings } from './state.ts';

export interface Route {
  path: string[];
  query: URLSearchParams;
  /** Differs for every visit, so that each gets a fresh page. */
  visit: number;
}

let visits = 0;

/** Addresses live after the `#`, which every static host can serve. */
function currentRoute(): Route {
  const [path, query] = location.hash.replace(/^#\/?/, '').split('?');
  const parts = path.split('/').filter(Boolean);
  return { path: parts, query: new URLSearchParams(query), visit: visits++ };
}

export const route = signal(currentRoute());

export function followAddress(): void {
  addEventListener('hashchange', async () => {
    await player.leave();
    await reloadSettings();
    route.value = currentRoute();
    scrollTo(0, 0);
  });
}

export function address(
  path: string,
  query: Record<string, string | number | undefined> = {},
): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, `${value}`]));
  return `#/${path}${given.length > 0 ? `?${search}` : ''}`;
}

export function go(to: string): void {
  location.hash = to;
}

/** Changes the address without leaving the page, so that a reload comes back to the same place. */
export function remember(to: string): void {
  history.replaceState(null, '', to);
}
