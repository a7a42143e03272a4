import { useMemo } from 'preact/hooks';
import { counted } from '../../../core/words.ts';
import type { Rooms } from '../../../online/rooms/rooms.ts';
import type { Form } from '../../shared/rooms/form.ts';
import { type Ratings, ratingsForm } from '../../shared/rooms/ratings.ts';
import { LISTED, listedRooms } from '../../shared/rooms/together-menu.ts';
import { useRedraw } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Page } from '../parts/page.tsx';
import { Unanswered, useAnswer } from '../parts/unanswered.tsx';
import { Fields } from './form.tsx';
import { useKeptForm } from './form-page.tsx';
import { addressOfRoom } from './visits.ts';
import { Way } from './way.tsx';

/** It changes only when asked, so that no room moves from under a finger. */
export function ListedPage({ rooms }: { rooms: Rooms }) {
  const answer = useAnswer(() => listedRooms(rooms));
  const { entries = [], note } = answer.value ?? {};
  return (
    <Page title={LISTED} class="narrow">
      <Button onClick={answer.askAgain}>Look again</Button>
      {!answer.value && <Unanswered answer={answer} />}
      {note && <p class="panel">{note}</p>}
      <div class="ways">
        {entries.map(({ address, ...words }) => (
          <Way key={address.code} href={addressOfRoom(address)} {...words} />
        ))}
      </div>
    </Page>
  );
}

export function RatingsPage({ rooms }: { rooms: Rooms }) {
  const form = useMemo(() => ratingsForm(rooms), []);
  const keep = useKeptForm(form);
  const redraw = useRedraw();
  const changed = (key: string, value: string) => {
    keep(key, value);
    redraw();
  };
  return (
    <Page title={form.title} class="narrow">
      <p class="lead">{form.help}</p>
      <div class="panel room-form">
        <Fields form={form} changed={changed} />
      </div>
      <RatingRows key={form.fields.map(({ value }) => value).join()} form={form} />
    </Page>
  );
}

function RatingRows({ form }: { form: Form<Ratings> }) {
  const answer = useAnswer(() => form.submit());
  if (!answer.value) return <Unanswered answer={answer} />;
  const { rows, note } = answer.value;
  if (note) return <p class="panel">{note}</p>;
  return (
    <ol class="panel ranking" aria-label="Ranking">
      {rows.map(({ rank, name, rating, games, isOwn }) => (
        <li key={name} class={isOwn ? 'entry own' : 'entry'}>
          <span class={`rank rank-${rank}`}>{rank}</span>
          <span class="entrant">
            <bdi title={name}>{name}</bdi> {isOwn && <small>you</small>}
          </span>
          <small>{counted(games, 'game')}</small>
          <strong>{Math.round(rating)}</strong>
        </li>
      ))}
    </ol>
  );
}
