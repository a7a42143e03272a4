import '../styles/review.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { UserFacingError } from '../../../core/result.ts';
import { NO_MOMENTS, type Note } from '../../../core/review.ts';
import { clockTime } from '../../../core/words.ts';
import type { AnyGame } from '../../../games/registry.ts';
import { Playback } from '../../shared/playback.ts';
import {
  findRecord,
  NO_SUCH_GAME,
  openingMoment,
  type ReviewedGame,
  reviewGame,
} from '../../shared/review.ts';
import type { WebPages } from '../game-view.ts';
import { useRedraw } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Figures } from '../parts/figures.tsx';
import { NotLoadedPage, useNeeded } from '../parts/loading.tsx';
import { PaceChart } from '../parts/pace-chart.tsx';
import { Page } from '../parts/page.tsx';
import { addressOfGame } from '../play/addresses.ts';
import { lastResult } from '../play/known-game.ts';
import type { Route } from '../router.ts';
import { player } from '../state.ts';
import { VIEWS } from '../views.ts';

/** A game can have thousands of notes. The timeline reaches the rest. */
const NOTES_LISTED = 200;

export function ReviewPage({ route }: { route: Route }) {
  const { value: loaded, failure } = useNeeded(() => load(route.path[1] ?? ''));
  return loaded ? <ReviewedPage {...loaded} /> : <NotLoadedPage failure={failure} />;
}

async function load(id: string) {
  // The tab's latest game can be reviewed even if the history could not keep it.
  const latest = lastResult(id);
  const record = latest ?? (await findRecord(player, id));
  if (!record) throw new UserFacingError(NO_SUCH_GAME);
  const reviewed = await reviewGame(player, record);
  return {
    reviewed: latest ? { ...reviewed, isOwn: true } : reviewed,
    pages: await VIEWS[record.game].loadPages(),
  };
}

interface Props {
  reviewed: ReviewedGame;
  pages: WebPages<AnyGame>;
  /** Whether it plays from the start, or else opens on a moment. */
  isWatched?: boolean;
  /** The way back, in the place of the link to the result. */
  children?: ComponentChildren;
}

export function ReviewedPage({ reviewed, pages, isWatched, children }: Props) {
  const { record, summary, isOwn, title, byline, review, moments } = reviewed;
  const redraw = useRedraw();
  const playback = useMemo(() => {
    const made = new Playback<AnyGame>(record, review.notes, player.clock.now);
    if (isWatched) made.run('toggle');
    else if (moments.length > 0) made.show(moments[openingMoment(reviewed)]);
    return made;
  }, [reviewed]);
  playback.tick();
  // The moment that it opens on may be past the edge of a phone.
  const row = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const chosen = row.current?.querySelector('[aria-pressed=true]');
    const left = chosen?.getBoundingClientRect().left ?? 0;
    row.current?.scrollBy(left - row.current.getBoundingClientRect().left, 0);
  }, [reviewed]);
  const noteButton = (note: Note, number?: number) => (
    <li key={`${note.step} ${note.tone}`}>
      <Button
        class={`moment ${note.tone}`}
        aria-pressed={playback.notes.includes(note)}
        onClick={() => {
          playback.show(note);
          redraw();
          document.querySelector('.replay')?.scrollIntoView({ block: 'nearest' });
        }}
      >
        <span class="pin">{number}</span>
        <strong>{note.title}</strong>
        <small>{clockTime(note.atMs)}</small>
        <span class="moment-text">{note.text}</span>
      </Button>
    </li>
  );

  return (
    <Page title="Review" heading={title} class="broad review">
      <p class="lead">
        {review.headline}{' '}
        <small class="byline">
          <bdi>{byline}</bdi>{' '}
          {children ??
            (isOwn && !record.room && <a href={addressOfGame(summary)}>See the result</a>)}
        </small>
      </p>
      <div class="moments-and-replay">
        <ol ref={row} class="moments" aria-label="Moments to learn from">
          {moments.map((moment, index) => noteButton(moment, index + 1))}
          {moments.length === 0 && <li class="panel">{NO_MOMENTS}</li>}
        </ol>
        <pages.Replay reviewed={reviewed} playback={playback} redraw={redraw} />
      </div>
      <div class="panel">
        <Figures figures={review.figures} />
      </div>
      {review.pace && <PaceChart pace={review.pace} />}
      {review.notes.length > moments.length && (
        <details>
          <summary>Every note on this game</summary>
          <ol class="moments">
            {review.notes.slice(0, NOTES_LISTED).map((note) => noteButton(note))}
          </ol>
        </details>
      )}
      <pages.ReviewEnd reviewed={reviewed} />
    </Page>
  );
}
