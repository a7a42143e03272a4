import type { Badge } from '../../../session/room-round.ts';

/** A player's letter on their colour. Their name is always near it, so it is not read out. */
export function PlayerBadge({ badge: { colour, letter } }: { badge: Badge }) {
  return <span class={`badge player-${colour}`} data-badge={letter} aria-hidden="true" />;
}
