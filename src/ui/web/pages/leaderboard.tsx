import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import { exactTime } from '../../../core/words.ts';
import type { RankingChoice } from '../../../protocol/rankings.ts';
import { accountMenu } from '../../shared/account-menu.ts';
import {
  boardCaption,
  choiceFrom,
  isWatchable,
  NO_ENTRIES,
  rowsOf,
  selectorsOf,
} from '../../shared/ranking-menu.ts';
import { useLoaded } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Page } from '../parts/page.tsx';
import { address, type Route, remember } from '../router.ts';
import { loadLeaderboard } from '../state.ts';
import { ownServer } from '../storage/host.ts';
import { Account } from './account.tsx';

const PAGE_SIZE = 25;

export function LeaderboardPage({ route }: { route: Route }) {
  const [changes, setChanges] = useState(0);
  const menu = useLoaded(
    async () => accountMenu(await loadLeaderboard(), ownServer()).catch(messageOf),
    [changes],
  );
  return (
    <Page title="Leaderboard" class="narrow">
      {typeof menu === 'string' && <p class="problem">{menu}</p>}
      {typeof menu === 'object' && (menu.joined || ownServer()) && (
        <Rankings key={changes} query={route.query} />
      )}
      {typeof menu === 'object' && <Account menu={menu} changed={() => setChanges(changes + 1)} />}
    </Page>
  );
}

function Rankings({ query }: { query: URLSearchParams }) {
  const [choice, setChoice] = useState(() => choiceFrom(Object.fromEntries(query)));
  const choose = (key: string, value: string) => {
    const next = choiceFrom({ ...choice, [key]: value });
    setChoice(next);
    remember(address('leaderboard', { ...next }));
  };
  return (
    <>
      <div class="selectors">
        {selectorsOf(choice).map(({ key, label, options }) => (
          <label key={key} class="field">
            {label}
            <select
              value={choice[key] ?? ''}
              onChange={(event) => choose(key, event.currentTarget.value)}
            >
              {options.map((option) => (
                <option key={option.value} value={option.value}>
                  {option.label}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <Entries key={JSON.stringify(choice)} choice={choice} />
    </>
  );
}

function Entries({ choice }: { choice: RankingChoice }) {
  const [page, setPage] = useState(1);
  const ranking = useLoaded(async () => {
    const leaderboard = await loadLeaderboard();
    await leaderboard.outbox.send();
    return leaderboard.ranking(choice, page, PAGE_SIZE).catch(messageOf);
  }, [page]);
  if (typeof ranking !== 'object') return <p class="panel">{ranking ?? 'Loading…'}</p>;

  const { hasMore } = ranking;
  const rows = rowsOf(ranking);
  return (
    <section class="panel ranking" aria-label="Ranking">
      <small>{boardCaption(choice)}</small>
      {rows.length === 0 && <p>{NO_ENTRIES}</p>}
      <ol>
        {rows.map((entry) => (
          <li key={entry.name} class={entry.isOwn ? 'entry own' : 'entry'}>
            <span class={`rank rank-${entry.rank}`}>{entry.rank}</span>
            <span class="entrant">
              <bdi>{entry.name}</bdi> {entry.isOwn && <small>you</small>}
            </span>
            <strong>{exactTime(entry.scoreMs)}</strong>
            {entry.id && isWatchable(choice) && (
              <a
                class="icon-button"
                href={address(`review/${entry.id}`)}
                aria-label={`Watch ${entry.name}`}
              >
                <Icon name="play" />
              </a>
            )}
          </li>
        ))}
      </ol>
      {(page > 1 || hasMore) && (
        <div class="buttons">
          <Button disabled={page === 1} onClick={() => setPage(page - 1)}>
            Earlier ranks
          </Button>
          <Button disabled={!hasMore} onClick={() => setPage(page + 1)}>
            Later ranks
          </Button>
        </div>
      )}
    </section>
  );
}
