import { signal } from '@preact/signals';
import { player, reloadSettings } from './state.ts';

export interface Route {
  path: string[];
  query: URLSearchParams;
  /** Differs for every visit, so that each gets a fresh page. */
  visit: number;
  /** Whether the player has come back to it, by Back, Forward or a reload. */
  isReturn: boolean;
  /** Whether a link of our own led here, and not a bookmark or a friend's. */
  isClicked: boolean;
}

const PATIENCE_MS = 1000;
const VISITED = 'visited';

let visits = 0;
let clickedLink: string | undefined;

/** The address of the page on show. The browser's is another while that page is being left. */
let shownAddress = location.href;

/** How far down each address was when it was left. */
const scrolled = new Map<string, number>();

/** Addresses live after the `#`, which every static host can serve. */
function currentRoute(): Route {
  const [path, query] = location.hash.replace(/^#\/?/, '').split('?');
  const parts = path.split('/').filter(Boolean);
  const isReturn = history.state === VISITED;
  history.replaceState(VISITED, '');
  const isClicked = clickedLink === location.href;
  clickedLink = undefined;
  return { path: parts, query: new URLSearchParams(query), visit: visits++, isReturn, isClicked };
}

export const route = signal(currentRoute());

export function followAddress(): void {
  addEventListener('click', ({ target }) => {
    clickedLink = target instanceof Element ? target.closest('a')?.href : undefined;
  });
  addEventListener('hashchange', async ({ oldURL }) => {
    scrolled.set(oldURL, scrollY);
    const next = currentRoute();
    const leaving = player.leave().then(reloadSettings);
    // A history that does not answer must not hold the player on a page that they have left.
    await Promise.race([leaving, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    if (next.visit !== visits - 1) return;
    shownAddress = location.href;
    route.value = next;
    scrollWhenDrawn((next.isReturn && scrolled.get(location.href)) || 0, next);
  });
}

/** A page may still be loading, and too short to scroll so far. */
function scrollWhenDrawn(
  top: number,
  page: Route,
  giveUpAt = performance.now() + PATIENCE_MS,
): void {
  scrollTo(0, top);
  if (top === 0 || performance.now() > giveUpAt) return;
  requestAnimationFrame(() => {
    if (route.value === page && Math.abs(scrollY - top) > 1) scrollWhenDrawn(top, page, giveUpAt);
  });
}

/** A value that is undefined is left out of the address. */
export type Query = Record<string, string | number | undefined>;

export function address(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, `${value}`]));
  return `#/${path}${given.length > 0 ? `?${search}` : ''}`;
}

export function go(to: string): void {
  location.hash = to;
}

/** Changes the address without leaving the page, so that a reload comes back to the same place. */
export function remember(to: string): void {
  if (location.href !== shownAddress) return;
  history.replaceState(VISITED, '', to);
  shownAddress = location.href;
}

/** The same, but Back then returns to the address that was left. */
export function stepTo(to: string): void {
  history.pushState(VISITED, '', to);
  shownAddress = location.href;
}

/** Changes a page's query, both in its route and in the address. */
export function rememberQuery({ path, query }: Route, changes: Query): void {
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(name);
    else query.set(name, `${value}`);
  }
  remember(address(path.join('/'), Object.fromEntries(query)));
}
