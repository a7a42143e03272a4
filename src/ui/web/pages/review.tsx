import { useMemo } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import { NO_MOMENTS, type Note } from '../../../core/review.ts';
import { clockTime } from '../../../core/words.ts';
import type { AnyGame } from '../../../games/registry.ts';
import { Playback } from '../../shared/playback.ts';
import { findRecord, NO_SUCH_GAME, type ReviewedGame, reviewGame } from '../../shared/review.ts';
import type { WebPages } from '../game-view.ts';
import { useLoaded, useRedraw } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Figures } from '../parts/figures.tsx';
import { MissingPage, Page, WaitingPage } from '../parts/page.tsx';
import type { Route } from '../router.ts';
import { player } from '../state.ts';
import { VIEWS } from '../views.ts';

/** A game can have thousands of notes. The timeline reaches the rest. */
const NOTES_LISTED = 200;

export function ReviewPage({ route }: { route: Route }) {
  const loaded = useLoaded(() => load(route.path[1] ?? '').catch(messageOf));
  if (typeof loaded === 'string') return <MissingPage>{loaded}</MissingPage>;
  return loaded ? <ReviewedPage {...loaded} /> : <WaitingPage />;
}

async function load(id: string) {
  const record = await findRecord(player, id);
  if (!record) return NO_SUCH_GAME;
  return {
    reviewed: await reviewGame(player, record),
    pages: await VIEWS[record.game].loadPages(),
  };
}

function ReviewedPage({ reviewed, pages }: { reviewed: ReviewedGame; pages: WebPages<AnyGame> }) {
  const { record, title, byline, review, moments } = reviewed;
  const redraw = useRedraw();
  const playback = useMemo(() => {
    const made = new Playback<AnyGame>(record, review.notes, player.clock.now);
    if (moments.length > 0) made.show(moments[0]);
    return made;
  }, [reviewed]);
  playback.tick();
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
    <Page title="Review" heading={title} class="review">
      <p class="lead">
        {review.headline} <bdi>{byline}</bdi>
      </p>
      <div class="moments-and-replay">
        <ol class="moments" aria-label="Moments to learn from">
          {moments.map((moment, index) => noteButton(moment, index + 1))}
          {moments.length === 0 && <li class="panel">{NO_MOMENTS}</li>}
        </ol>
        <pages.Replay reviewed={reviewed} playback={playback} redraw={redraw} />
      </div>
      <div class="panel">
        <Figures figures={review.figures} />
      </div>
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
