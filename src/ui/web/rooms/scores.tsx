import '../styles/ranking.css';
import type { ScoreRow } from '../../shared/rooms/scoreboard.ts';
import { TERMS } from '../../shared/terms.ts';
import { PlayerBadge } from './player-badge.tsx';
import { useShownRoom } from './room-context.ts';

/** With more players than these, each has one line. */
const MOST_ROOMY = 6;

export function Scores() {
  const { heading, rows } = useShownRoom().room.scoreboard;
  const hasScores = rows.some(({ score }) => score !== '');
  return (
    <div class={rows.length > MOST_ROOMY ? 'scores many' : 'scores'}>
      <h2>
        Players <small>{rows.length}</small>{' '}
        {hasScores && <small title={TERMS[heading]}>{heading}</small>}
      </h2>
      <ol tabIndex={0} aria-label="Players">
        {rows.map((row) => (
          <Row key={row.id} row={row} />
        ))}
      </ol>
    </div>
  );
}

function Row({ row }: { row: ScoreRow }) {
  const { name, isYou, isAway, place, score, progress, notes, figures } = row;
  return (
    <li class={`player-${row.colour} ${isYou ? 'you' : ''} ${isAway ? 'away' : ''}`}>
      {place && <span class={`rank rank-${Number.parseInt(place, 10)}`}>{place}</span>}
      <PlayerBadge badge={row} />
      <span class="who">
        <bdi title={name}>{name}</bdi>{' '}
        <small>{[...(isYou ? ['you'] : []), ...notes].join(', ')}</small>
      </span>{' '}
      <strong key={score}>{score}</strong>
      {figures.length > 0 && (
        <dl>
          {figures.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt> <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {progress !== undefined && <progress value={progress} aria-label={`${name}'s progress`} />}
    </li>
  );
}

/** What the scoreboard's terms mean, where there is room to say. */
export function Terms() {
  const { heading, rows } = useShownRoom().room.scoreboard;
  const labels = new Set([
    heading,
    ...rows.flatMap(({ figures }) => figures.map(({ label }) => label)),
  ]);
  const meanings = [...labels].flatMap((label) => TERMS[label] ?? []);
  if (meanings.length === 0 || rows.every(({ score }) => score === '')) return null;
  return (
    <details class="terms">
      <summary>What the figures mean</summary>
      <small>{meanings.join(' ')}</small>
    </details>
  );
}
