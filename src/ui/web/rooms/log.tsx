import { PlayerBadge } from './player-badge.tsx';
import { useShownRoom } from './room-context.ts';

/** The newest is at the top. Beside a board the message speaks, so there the log is not live. */
export function Log({ isLive }: { isLive?: boolean }) {
  const { room, Cards } = useShownRoom();
  return (
    <ol
      class="log"
      tabIndex={0}
      aria-label="What has happened"
      aria-live={isLive ? 'polite' : undefined}
    >
      {room.log.toReversed().map(({ id, text, by, cards }) => (
        <li key={id}>
          {by && <PlayerBadge badge={by} />}
          <span class="told">{text}</span>
          {cards && Cards && <Cards cards={cards} />}
        </li>
      ))}
    </ol>
  );
}
