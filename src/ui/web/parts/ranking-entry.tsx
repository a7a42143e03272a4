import '../styles/ranking.css';
import type { ComponentChildren } from 'preact';

interface Props {
  rank: number;
  name: string;
  isOwn: boolean;
  /** What they are ranked by. */
  children: ComponentChildren;
}

export function RankingEntry({ rank, name, isOwn, children }: Props) {
  return (
    <li class={isOwn ? 'entry own' : 'entry'}>
      <span class={`rank rank-${rank}`}>{rank}</span>
      <span class="entrant">
        <bdi title={name}>{name}</bdi> {isOwn && <small>you</small>}
      </span>
      {children}
    </li>
  );
}
