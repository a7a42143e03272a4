import { effect, signal } from '@preact/signals';
import type { Leaderboard } from '../../online/leaderboard.ts';
import type { Notice } from '../../session/notices.ts';
import type { PlayerOptions } from '../../session/player.ts';
import { Player } from '../../session/player.ts';
import { settingsFrom } from '../../session/settings.ts';
import { BrowserDatabase } from './storage/browser-database.ts';
import { BrowserHistory } from './storage/browser-history.ts';
import { hostKind, ownServer } from './storage/host.ts';

/** The one player of this page. It is there before anything is drawn. */
export let player: Player;

export const settings = signal(settingsFrom({}));
export const notices = signal<readonly Notice[]>([]);
/** Counts imports, deletions and changes of name, so that a page of games can load again. */
export const historyChanges = signal(0);

const RETRY_MS = 5000;

export async function openPlayer(workers: PlayerOptions['workers']): Promise<void> {
  const history =
    hostKind() === 'local'
      ? (await import('./storage/http-history.ts')).httpHistory(location.origin)
      : new BrowserHistory(new BrowserDatabase());
  player = new Player(history, { workers, loadOnline: loadLeaderboard });
  player.notices.subscribe(() => {
    notices.value = player.notices.list;
  });
  setInterval(() => player.guard.retry(), RETRY_MS);
  void player
    .hasJoined()
    .then((joined) => (joined ? loadLeaderboard() : undefined))
    .catch(() => undefined);
  await reloadSettings();
  effect(() => {
    const { theme } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, animations: wantsMotion() });
  });
}

let leaderboard: Promise<Leaderboard> | undefined;

/** Its code is fetched only for a player who has joined, or is about to. */
export function loadLeaderboard(): Promise<Leaderboard> {
  leaderboard ??= import('../../online/leaderboard.ts').then(({ Leaderboard }) => {
    const loaded = new Leaderboard(player, 'browser', ownServer());
    addEventListener('online', () => loaded.outbox.send());
    void loaded.catchUp();
    return loaded;
  });
  return leaderboard;
}

/** Picks up changes that another tab or the terminal has made. */
export async function reloadSettings(): Promise<void> {
  await player.loadSettings();
  settings.value = player.settings;
}

export function changeSettings(changes: Parameters<Player['changeSettings']>[0]): Promise<boolean> {
  const stored = player.changeSettings(changes);
  settings.value = player.settings;
  return stored;
}

export function wantsMotion(): boolean {
  return settings.value.animations && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
