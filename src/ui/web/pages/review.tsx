import { useMemo } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import { NO_MOMENTS, type Note } from '../../../core/review.ts';
import { clockTime, roughTime } from '../../../core/words.ts';
import { writeForeign } from '../../../games/mines/formats/write-file.ts';
import type { Habits } from '../../../games/set/review/habits.ts';
import { Playback } from '../../shared/playback.ts';
import {
  findRecord,
  habitsHeading,
  NO_SUCH_GAME,
  type ReviewedGame,
  reviewGame,
} from '../../shared/review.ts';
import { download } from '../files.ts';
import { useLoaded, useRedraw } from '../hooks.ts';
import { Figures } from '../parts/figures.tsx';
import { MissingPage, Page } from '../parts/page.tsx';
import { Replay } from '../replay/replay.tsx';
import type { Route } from '../router.ts';
import { player } from '../state.ts';

/** A game can have thousands of notes. The timeline reaches the rest. */
const NOTES_LISTED = 200;

export function ReviewPage({ route }: { route: Route }) {
  const reviewed = useLoaded(async () => {
    try {
      const record = await findRecord(player, route.path[1] ?? '');
      return record ? await reviewGame(player, record) : NO_SUCH_GAME;
    } catch (error) {
      return messageOf(error);
    }
  });
  if (typeof reviewed === 'string') return <MissingPage>{reviewed}</MissingPage>;
  return reviewed ? <ReviewedPage reviewed={reviewed} /> : null;
}

function ReviewedPage({ reviewed }: { reviewed: ReviewedGame }) {
  const { record, title, byline, review, moments, habits } = reviewed;
  const redraw = useRedraw();
  const playback = useMemo(() => {
    const made = new Playback(record, review.notes, player.clock.now);
    if (moments.length > 0) made.show(moments[0]);
    return made;
  }, [reviewed]);
  const noteButton = (note: Note, number?: number) => (
    <li key={`${note.step} ${note.tone}`}>
      <button
        type="button"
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
      </button>
    </li>
  );

  return (
    <Page title="Review" heading={title} class="review">
      <p class="lead">
        {review.headline} <bdi>{byline}</bdi>
      </p>
      <div class="reviewed">
        <ol class="moments" aria-label="Moments to learn from">
          {moments.map((moment, index) => noteButton(moment, index + 1))}
          {moments.length === 0 && <li class="panel">{NO_MOMENTS}</li>}
        </ol>
        <Replay reviewed={reviewed} playback={playback} redraw={redraw} />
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
      {habits && <HabitsPanel habits={habits} />}
      {record.game === 'mines' && record.deal !== undefined && (
        <div class="buttons">
          {(['rawvf', 'mbf'] as const).map((format) => (
            <button
              key={format}
              type="button"
              class="button"
              onClick={() => download(`${record.id}.${format}`, [writeForeign(record, format)])}
            >
              Save as {format.toUpperCase()}
            </button>
          ))}
        </div>
      )}
    </Page>
  );
}

function HabitsPanel({ habits }: { habits: Habits }) {
  return (
    <section>
      <h2>{habitsHeading(habits)}</h2>
      {habits.findings.map((finding) => (
        <p key={finding}>{finding}</p>
      ))}
      <details>
        <summary>Every kind of set</summary>
        <table class="panel habits">
          <thead>
            <tr>
              {['Sets', 'Taken', 'By chance', 'Median time'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {habits.kinds.map(({ kind, found, byChance, medianMs }) => (
              <tr key={kind}>
                <td>{kind}</td>
                <td>{found}</td>
                <td>{Math.round(byChance)}</td>
                <td>{medianMs === null ? '' : roughTime(medianMs)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}
