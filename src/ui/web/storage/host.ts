export type HostKind = 'local' | 'leaderboard' | 'static';

/** Who serves this page. Deduce's own servers say so in a meta tag. */
export function hostKind(): HostKind {
  const kind = document.querySelector<HTMLMetaElement>('meta[name="deduce-host"]')?.content;
  return kind === 'local' || kind === 'leaderboard' ? kind : 'static';
}

/** The address of the leaderboard that serves this page, if one does. */
export function ownServer(): string | undefined {
  return hostKind() === 'leaderboard' ? new URL('.', location.href).href.slice(0, -1) : undefined;
}
