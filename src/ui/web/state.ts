import { effect, signal } from '@preact/signals';
import type { Leaderboard } from '../../online/leaderboard.ts';
import type { PlayerOptions } from '../../session/player.ts';
import { Player } from '../../session/player.ts';
import { settingsFrom } from '../../session/settings.ts';
import { ownServer } from './storage/host.ts';
import { openHistory } from './storage/open-history.ts';

/** The one player of this page. It is there before anything is drawn. */
export let player: Player;

export const settings = signal(settingsFrom({}));
export const notices = signal<string[]>([]);

export function notify(notice: string): void {
  if (!notices.value.includes(notice)) notices.value = [...notices.value, notice];
}

export function dismiss(notice: string): void {
  notices.value = notices.value.filter((each) => each !== notice);
}

export async function openPlayer(workers: PlayerOptions['workers']): Promise<void> {
  player = new Player(await openHistory(notify), { workers, loadOnline: loadLeaderboard });
  player.onNotice(notify);
  await reloadSettings();
  if (await player.hasJoined()) void loadLeaderboard().catch(() => undefined);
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

export function changeSettings(changes: Parameters<Player['changeSettings']>[0]): Promise<void> {
  const stored = player.changeSettings(changes);
  settings.value = player.settings;
  return stored;
}

export function wantsMotion(): boolean {
  return settings.value.animations && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
