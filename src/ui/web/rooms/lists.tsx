import { useMemo } from 'preact/hooks';
import { counted } from '../../../core/words.ts';
import type { Rooms } from '../../../online/rooms/rooms.ts';
import type { Form } from '../../shared/form.ts';
import { type Ratings, ratingsForm } from '../../shared/rooms/ratings.ts';
import { LISTED, listedRooms } from '../../shared/rooms/together-menu.ts';
import { useRedraw } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { NotLoaded, useNeeded } from '../parts/loading.tsx';
import { Page } from '../parts/page.tsx';
import { RankingEntry } from '../parts/ranking-entry.tsx';
import { Fields } from './form.tsx';
import { useKeptForm } from './form-page.tsx';
import { addressOfRoom } from './visits.ts';
import { Way } from './way.tsx';

/** It changes only when asked, so that no room moves from under a finger. */
export function ListedPage({ rooms }: { rooms: Rooms }) {
  const { value, failure, loadAgain } = useNeeded(() => listedRooms(rooms));
  const { entries = [], note } = value ?? {};
  return (
    <Page title={LISTED} class="narrow">
      <Button onClick={loadAgain}>Look again</Button>
      {!value && <NotLoaded failure={failure} />}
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
  const { value, failure } = useNeeded(() => form.submit());
  if (!value) return <NotLoaded failure={failure} />;
  const { rows, note } = value;
  if (note) return <p class="panel">{note}</p>;
  return (
    <ol class="panel ranking" aria-label="Ranking">
      {rows.map(({ rating, games, ...entrant }) => (
        <RankingEntry key={entrant.name} {...entrant}>
          <small>{counted(games, 'game')}</small>
          <strong>{Math.round(rating)}</strong>
        </RankingEntry>
      ))}
    </ol>
  );
}
