import { useEffect, useState } from 'preact/hooks';
import { definitionOf, GAME_IDS } from '../../../games/registry.ts';
import { FIRST_LESSON, offersFirstLesson } from '../../shared/first-lesson.ts';
import { useLoaded } from '../hooks.ts';
import { address } from '../router.ts';
import { player } from '../state.ts';

/** One line of the home page, whose room is kept so that no level moves when it comes. */
export function LearnNote({ children }: { children: string }) {
  const isFirstVisit = useLoaded(() => offersFirstLesson(player));
  const due = useDue();
  if (isFirstVisit) {
    return (
      <p class="lead learn-note">
        {FIRST_LESSON}:{' '}
        {GAME_IDS.map((game, index) => (
          <span key={game}>
            {index > 0 && ' or '}
            <a href={address(`learn/lesson/${game}`)}>{definitionOf(game).title}</a>
          </span>
        ))}
        .
      </p>
    );
  }
  return (
    <p class="lead learn-note">
      {due ? <a href={address('learn/drills')}>{due}, from your own games</a> : children}
    </p>
  );
}

/** Such as "3 drills due". A player with no games loads nothing for it. */
export function useDue(): string | undefined {
  const [due, setDue] = useState<string>();
  const counter = useLoaded(async () => {
    const games = await player.withHistory((history) => history.summaries({ limit: 1 }));
    return games?.length ? import('../../../learn/due.ts').catch(() => undefined) : undefined;
  });
  useEffect(
    () => counter?.watchDue(player, (count) => setDue(counter.describeDue(count))),
    [counter],
  );
  return due;
}
