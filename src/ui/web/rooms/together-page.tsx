import '../styles/rooms.css';
import type { Rooms } from '../../../online/rooms/rooms.ts';
import { TOGETHER } from '../../shared/menus.ts';
import {
  type TogetherEntry,
  togetherMenu,
  type WayKind,
  wayIn,
} from '../../shared/rooms/together-menu.ts';
import { inGroups } from '../parts/groups.ts';
import { NotLoadedPage, useNeeded } from '../parts/loading.tsx';
import { MissingPage, Page } from '../parts/page.tsx';
import { address, type Route } from '../router.ts';
import { hostKind } from '../storage/host.ts';
import { FormPage } from './form-page.tsx';
import { ListedPage, RatingsPage } from './lists.tsx';
import { loadRooms } from './load-rooms.ts';
import { addressOfRoom, enter } from './visits.ts';
import { Way } from './way.tsx';

const LEADERBOARD_KINDS = ['rankings', 'ratings', 'account'];

export function TogetherPage({ route }: { route: Route }) {
  const { value, failure } = useNeeded(() => pageAt(route.path[1]));
  return value ?? <NotLoadedPage failure={failure} />;
}

async function pageAt(part: string | undefined) {
  const rooms = await loadRooms();
  const entries = await entriesOf(rooms);
  if (part === undefined) return <Menu entries={entries} />;
  const entry = entries.find((each) => addressOf(each) === address(`together/${part}`));
  if (!entry) return <MissingPage>That is not on offer here. Together lists what is.</MissingPage>;
  if (entry.kind === 'listed') return <ListedPage rooms={rooms} />;
  if (entry.kind === 'ratings') return <RatingsPage rooms={rooms} />;
  return <FormPage form={await wayIn(rooms, part as WayKind)} enter={enter} />;
}

async function entriesOf(rooms: Rooms): Promise<TogetherEntry[]> {
  const entries = await togetherMenu(rooms);
  return entries.filter(({ kind }) => hostKind() !== 'rooms' || !LEADERBOARD_KINDS.includes(kind));
}

function addressOf(entry: TogetherEntry): string {
  if (entry.kind === 'room') return addressOfRoom(entry.address);
  if (entry.kind === 'rankings') return address('leaderboard');
  if (entry.kind === 'account') return address('leaderboard/account');
  return address(`together/${entry.kind === 'way' ? entry.way : entry.kind}`);
}

function Menu({ entries }: { entries: TogetherEntry[] }) {
  const isMain = (entry: TogetherEntry) =>
    entry.kind === 'room' || (entry.kind === 'way' && entry.way === 'new');
  return (
    <Page title={TOGETHER} class="narrow">
      <p class="lead">A link, a name, and you are at the table.</p>
      {inGroups(entries).map(({ group, members }) => (
        <section key={group}>
          <h2>{group}</h2>
          <div class="ways">
            {members.map((entry) => (
              <Way
                key={addressOf(entry)}
                {...entry}
                href={addressOf(entry)}
                isMain={isMain(entry)}
              />
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}
