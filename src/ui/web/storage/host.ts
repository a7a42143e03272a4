const KINDS = ['local', 'leaderboard', 'rooms'] as const;

/** Who serves this page. Deduce's own servers say so in a meta tag. */
export function hostKind(): (typeof KINDS)[number] | 'static' {
  const kind = document.querySelector<HTMLMetaElement>('meta[name="deduce-host"]')?.content;
  return KINDS.find((each) => each === kind) ?? 'static';
}

/** Whether the server runs on a player's machine, and only for as long as they play. */
export const isHostedAtHome = () => hostKind() === 'local' || hostKind() === 'rooms';

/** The address of the server that sent this page, if it has rooms or rankings. */
export function ownServer(): string | undefined {
  const hasApi = hostKind() === 'leaderboard' || hostKind() === 'rooms';
  return hasApi ? new URL('.', location.href).href.slice(0, -1) : undefined;
}
