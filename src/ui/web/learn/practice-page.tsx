import { useLayoutEffect, useState } from 'preact/hooks';
import { clockTime } from '../../../core/words.ts';
import { GAME_IDS } from '../../../games/registry.ts';
import { type PracticeRequest, startPractice } from '../../../learn/learner.ts';
import type { Practice } from '../../../learn/practice.ts';
import { NEXT, verdictWord } from '../../shared/learn-menu.ts';
import { LEARN } from '../../shared/menus.ts';
import { useRedraw, useTicking, useTitle } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Figures } from '../parts/figures.tsx';
import { NotLoadedPage, useNeeded } from '../parts/loading.tsx';
import { PageNotices } from '../parts/notices.tsx';
import { PlayTitle } from '../play/play-title.tsx';
import { player } from '../state.ts';
import { VIEWS } from '../views.ts';
import { LEARN_ADDRESS } from './addresses.ts';
import { keepResult, keptResult } from './kept-result.ts';
import { keepRound, keptRound } from './kept-round.ts';
import { ResultPage } from './result-page.tsx';

const loadTasks = () => Promise.all(GAME_IDS.map((game) => VIEWS[game].loadTask?.()));
type Tasks = Awaited<ReturnType<typeof loadTasks>>;

export function PracticePage({
  request,
  isReturn,
}: {
  request: PracticeRequest;
  isReturn: boolean;
}) {
  const [round, setRound] = useState(0);
  const goesOn = isReturn && round === 0;
  const [ended] = useState(() => keptResult(request));
  const again = () => setRound(round + 1);
  if (goesOn && ended) return <ResultPage {...ended} request={request} again={again} />;
  return <Round key={round} request={request} goesOn={goesOn} again={again} />;
}

interface RoundProps {
  request: PracticeRequest;
  again(): void;
}

function Round({ goesOn, ...props }: RoundProps & { goesOn: boolean }) {
  const { value, failure } = useNeeded(async () => {
    const tasks = await loadTasks();
    const kept = goesOn ? keptRound(props.request) : undefined;
    const practice = await startPractice(player, props.request, kept?.seed, kept?.answers);
    return { tasks, practice };
  });
  return value ? <Running {...props} {...value} /> : <NotLoadedPage failure={failure} />;
}

function Running({ practice, tasks, ...round }: RoundProps & { practice: Practice; tasks: Tasks }) {
  const { exercise, verdict, result, title } = practice;
  usePractice(practice);
  useLayoutEffect(() => keepRound(round.request, practice.bookmark), [verdict]);
  useLayoutEffect(() => keepResult(round.request, practice), [result]);
  useTitle(title);
  if (result) return <ResultPage {...round} title={title} result={result} />;
  const Task = exercise && tasks[GAME_IDS.indexOf(exercise.game)];
  return (
    <main class="practice">
      <PlayTitle
        back={{ href: LEARN_ADDRESS, label: LEARN }}
        name={title}
        detail={practice.progress}
      >
        <TimeLeft practice={practice} />
      </PlayTitle>
      {practice.isPaused ? (
        <div class="resume">
          <p class="lead">{practice.pauseWords.text}</p>
          <Button class="button primary" onClick={() => practice.resume()}>
            {practice.pauseWords.button}
          </Button>
        </div>
      ) : (
        <>
          <p class="asked" aria-live="polite">
            {exercise?.text} <strong>{exercise?.task.question}</strong>
          </p>
          <div class="task-room">
            {Task && (
              <Task
                key={practice.shown}
                player={player}
                task={exercise.task}
                answer={(given) => practice.answer(given)}
              />
            )}
          </div>
          <div class="verdict">
            <p role="status">
              {verdict && (
                <strong class={verdict.isRight ? 'right' : 'wrong'}>{verdictWord(verdict)}</strong>
              )}{' '}
              {verdict?.reason}
            </p>
            {verdict && (
              <Button class="button primary" onClick={() => practice.next()}>
                {NEXT}
              </Button>
            )}
          </div>
        </>
      )}
      <PageNotices />
    </main>
  );
}

/** Follows a practice, stops its clock while the tab is hidden, and lets Enter go on. */
function usePractice(practice: Practice): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const followTab = () => {
      if (document.hidden) practice.pause();
      else if (practice.leftMs === undefined && !practice.result) practice.resume();
    };
    const goOn = (event: KeyboardEvent) => {
      const isOnControl =
        event.target instanceof Element && event.target.closest('a, .button, .tool, .icon-button');
      if (event.key !== 'Enter' || !practice.verdict || isOnControl) return;
      event.preventDefault();
      if (!event.repeat) practice.next();
    };
    const stop = practice.subscribe(() => redraw());
    document.addEventListener('visibilitychange', followTab);
    addEventListener('keydown', goOn, { capture: true });
    return () => {
      stop();
      document.removeEventListener('visibilitychange', followTab);
      removeEventListener('keydown', goOn, { capture: true });
      void practice.leave();
    };
  }, [practice]);
}

function TimeLeft({ practice }: { practice: Practice }) {
  const { leftMs } = practice;
  useTicking(leftMs !== undefined);
  if (leftMs === undefined) return null;
  return <Figures class="counters" figures={[{ label: 'Left', value: clockTime(leftMs + 999) }]} />;
}
