import { useEffect } from 'preact/hooks';
import { useFocusOnShow, useTitle } from '../hooks.ts';
import { playSound } from '../sound.ts';
import { PlayerBadge } from './player-badge.tsx';
import { useShownRoom } from './room-context.ts';

/** In a larger room, each is shown only their own letter and colour. */
const MOST_NAMED = 8;

export function Countdown() {
  const { title, countdown, status, scoreboard, callers } = useShownRoom().room;
  const heading = useFocusOnShow<HTMLHeadingElement>();
  const named =
    scoreboard.rows.length > MOST_NAMED
      ? scoreboard.rows.filter(({ isYou }) => isYou)
      : scoreboard.rows;
  useTitle(status);
  useEffect(() => playSound('tap'), [countdown]);
  return (
    <main class="countdown">
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      <div key={countdown} class="count" aria-hidden="true">
        {countdown}
      </div>
      <p role="status">{status}</p>
      <ul aria-label="Players">
        {named.map((row) => {
          const key = callers.find(({ id }) => id === row.id)?.key;
          return (
            <li key={row.id}>
              <PlayerBadge badge={row} /> <bdi>{row.name}</bdi> {key && <kbd>{key}</kbd>}
            </li>
          );
        })}
      </ul>
    </main>
  );
}
