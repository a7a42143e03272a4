import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { clockTime } from '../../../core/words.ts';
import { GAME_IDS } from '../../../games/registry.ts';
import { type PracticeRequest, startPractice } from '../../../learn/learner.ts';
import type { Practice, PracticeResult } from '../../../learn/practice.ts';

import { NEXT, nextEntry, verdictWord } from '../../shared/learn-menu.ts';
import { LEARN } from '../../shared/menus.ts';
import { levelName } from '../../shared/words.ts';
import { useRedraw, useTitle } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Figures } from '../parts/figures.tsx';
import { Icon } from '../parts/icon.tsx';
import { PageNotices } from '../parts/notices.tsx';
import { useNeeded } from '../parts/out-of-reach.tsx';
import { MissingPage, Page, WaitingPage } from '../parts/page.tsx';
import { addressToStart } from '../play/addresses.ts';
import { player } from '../state.ts';
import { VIEWS } from '../views.ts';
import { addressOfPractice, LEARN_ADDRESS } from './addresses.ts';

const loadTasks = () => Promise.all(GAME_IDS.map((game) => VIEWS[game].loadTask?.()));
type Tasks = Awaited<ReturnType<typeof loadTasks>>;

export function PracticePage({ request }: { request: PracticeRequest }) {
  const [round, setRound] = useState(0);
  return <Round key={round} request={request} again={() => setRound(round + 1)} />;
}

interface RoundProps {
  request: PracticeRequest;
  again(): void;
}

function Round(props: RoundProps) {
  const { value, failure } = useNeeded(async () => {
    const tasks = await loadTasks();
    return { tasks, practice: await startPractice(player, props.request) };
  });
  if (failure) return <MissingPage retry={failure.retry}>{failure.problem}</MissingPage>;
  return value ? <Running {...props} {...value} /> : <WaitingPage />;
}

function Running({ practice, tasks, ...round }: RoundProps & { practice: Practice; tasks: Tasks }) {
  const { exercise, verdict, result, title } = practice;
  usePractice(practice);
  useTitle(title);
  if (result) return <Result {...round} title={title} result={result} />;
  const Task = exercise && tasks[GAME_IDS.indexOf(exercise.game)];
  return (
    <main class="practice">
      <header class="play-title">
        <a class="icon-button" href={LEARN_ADDRESS} aria-label={LEARN}>
          <Icon name="back" />
        </a>
        <h1>
          {title} <small>{practice.progress}</small>
        </h1>
        <TimeLeft practice={practice} />
      </header>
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
  const redraw = useRedraw();
  const { leftMs } = practice;
  useEffect(() => {
    if (leftMs === undefined) return;
    const timer = setInterval(redraw, 200);
    return () => clearInterval(timer);
  }, [practice]);
  if (leftMs === undefined) return null;
  return <Figures class="counters" figures={[{ label: 'Left', value: clockTime(leftMs + 999) }]} />;
}

function Result({
  request,
  again,
  title,
  result,
}: RoundProps & { title: string; result: PracticeResult }) {
  const { headline, figures, playNext } = result;
  const next = nextEntry(request, result);
  return (
    <Page title={title} class="narrow">
      <section class="panel practice-result">
        <h2>{headline}</h2>
        <Figures figures={figures} />
        <div class="buttons">
          {playNext && (
            <a class="button primary" href={addressToStart(playNext)}>
              Play {levelName(playNext.level)}
            </a>
          )}
          {next?.request === request && (
            <Button class="button primary" onClick={again}>
              {next.label}
            </Button>
          )}
          {next && next.request !== request && (
            <a
              class={playNext ? 'button' : 'button primary'}
              href={addressOfPractice(next.request)}
            >
              {next.label}
            </a>
          )}
          <a class="button" href={LEARN_ADDRESS}>
            {LEARN}
          </a>
        </div>
      </section>
    </Page>
  );
}
