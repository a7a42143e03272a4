import { definitionOf, GAME_IDS } from '../../../games/registry.ts';
import { FIRST_LESSON, offersFirstLesson } from '../../shared/first-lesson.ts';
import { useLoaded } from '../hooks.ts';
import { useDue } from '../learn/use-due.ts';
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
