import '../styles/leaderboard.css';
import { useEffect, useState } from 'preact/hooks';
import { exactTime } from '../../../core/words.ts';
import { type RankingChoice, sameBoard } from '../../../protocol/rankings.ts';
import type { Ranking } from '../../../protocol/wire.ts';
import { describeMembership } from '../../shared/account-menu.ts';
import {
  boardCaption,
  choiceFrom,
  emptyPageText,
  isWatchable,
  pageFrom,
  rankingsToOffer,
  rankingTitle,
  rowsOf,
  selectorsOf,
} from '../../shared/ranking-menu.ts';
import { useLoaded } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { NotLoaded, useNeeded } from '../parts/loading.tsx';
import { MissingPage, Page } from '../parts/page.tsx';
import { RankingEntry } from '../parts/ranking-entry.tsx';
import { Select } from '../parts/select.tsx';
import { address, type Route, remember } from '../router.ts';
import { loadLeaderboard } from '../state.ts';
import { hostKind } from '../storage/host.ts';
import { ACCOUNT_ADDRESS, AccountPage } from './account.tsx';

const PAGE_SIZE = 25;

interface Place {
  choice: RankingChoice;
  page: number;
}

export function LeaderboardPage({ route }: { route: Route }) {
  if (hostKind() === 'rooms')
    return <MissingPage>This server has rooms, and no leaderboard.</MissingPage>;
  return route.path[1] === 'account' ? <AccountPage /> : <RankingsPage query={route.query} />;
}

async function loadMembership() {
  const leaderboard = await loadLeaderboard();
  return {
    hasRankings: await leaderboard.hasRankings(),
    joined: (await leaderboard.membership.account()) !== undefined,
    summary: await describeMembership(leaderboard.membership),
  };
}

function RankingsPage({ query }: { query: URLSearchParams }) {
  // Any ranking may bring word that this device is signed out.
  const [answers, setAnswers] = useState(0);
  const membership = useLoaded(() => loadMembership().catch(() => undefined), [answers]);
  const offered = useNeeded(async () => rankingsToOffer(await loadLeaderboard()));
  const mustJoin = membership?.hasRankings === false;
  useEffect(() => {
    if (mustJoin) remember(ACCOUNT_ADDRESS);
  }, [mustJoin]);

  if (mustJoin) return <AccountPage />;
  return (
    <Page title="Leaderboard" section="together" class="narrow">
      {membership && (
        <div class="beside">
          <p>{membership.summary ?? 'Join, and your best times are ranked here.'}</p>
          <a class={membership.joined ? 'button' : 'button primary'} href={ACCOUNT_ADDRESS}>
            {membership.joined ? 'Your account' : 'Join or link'}
          </a>
        </div>
      )}
      {offered.value ? (
        <Rankings offered={offered.value} query={query} answered={() => setAnswers(answers + 1)} />
      ) : (
        <NotLoaded failure={offered.failure} />
      )}
    </Page>
  );
}

interface RankingsProps {
  offered: RankingChoice[];
  query: URLSearchParams;
  answered(): void;
}

function Rankings({ offered, query, answered }: RankingsProps) {
  const [place, setPlace] = useState<Place>(() => ({
    choice: ([...query].length === 0 && offered[0]) || choiceFrom(Object.fromEntries(query)),
    page: pageFrom(query.get('page')),
  }));
  const { choice, page } = place;
  const here = address('leaderboard', { ...choice, page: page > 1 ? page : undefined });
  useEffect(() => remember(here), [here]);
  return (
    <>
      <Chooser
        offered={offered}
        choice={choice}
        choose={(choice) => setPlace({ choice, page: 1 })}
      />
      <Entries
        key={here}
        {...place}
        turnTo={(page) => setPlace({ choice, page })}
        answered={answered}
      />
    </>
  );
}

interface ChooserProps {
  offered: RankingChoice[];
  choice: RankingChoice;
  choose(choice: RankingChoice): void;
}

/** One list of the rankings that have entries. Every other is behind a fold. */
function Chooser({ offered, choice, choose }: ChooserProps) {
  const isChosen = (each: RankingChoice) =>
    sameBoard(each, choice) && each.period === choice.period && each.day === choice.day;
  const listed = offered.some(isChosen) ? offered : [choice, ...offered];
  return (
    <>
      <div class="field">
        <Select
          aria-label="Rankings with entries"
          options={listed.map((each, index) => ({ value: `${index}`, label: rankingTitle(each) }))}
          value={`${listed.findIndex(isChosen)}`}
          choose={(index) => choose(listed[Number(index)])}
        />
      </div>
      <details class="all-rankings">
        <summary>All rankings</summary>
        <div class="selectors">
          {selectorsOf(choice).map(({ key, label, options }) => (
            <label key={key} class="field" for={key}>
              {label}
              <Select
                id={key}
                options={options}
                value={choice[key] ?? ''}
                choose={(value) => choose(choiceFrom({ ...choice, [key]: value }))}
              />
            </label>
          ))}
        </div>
      </details>
    </>
  );
}

interface EntriesProps extends Place {
  turnTo(page: number): void;
  answered(): void;
}

function Entries({ choice, page, turnTo, answered }: EntriesProps) {
  const { value: ranking, failure } = useNeeded(async () =>
    (await loadLeaderboard()).ranking(choice, page, PAGE_SIZE).finally(answered),
  );
  if (!ranking) return <NotLoaded failure={failure} />;
  return (
    <section class="panel ranking" aria-label="Ranking">
      <small>{boardCaption(choice)}</small>
      {ranking.entries.length === 0 && <p>{emptyPageText(page)}</p>}
      <Rows ranking={ranking} canWatch={isWatchable(choice)} />
      {(page > 1 || ranking.hasMore) && (
        <div class="buttons">
          <Button disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Earlier ranks
          </Button>
          <Button disabled={!ranking.hasMore} onClick={() => turnTo(page + 1)}>
            Later ranks
          </Button>
        </div>
      )}
    </section>
  );
}

function Rows({ ranking, canWatch }: { ranking: Ranking; canWatch: boolean }) {
  return (
    <ol>
      {rowsOf(ranking).map(({ id, scoreMs, ...entrant }) => (
        <RankingEntry key={entrant.name} {...entrant}>
          <strong>{exactTime(scoreMs)}</strong>
          {id && canWatch && (
            <a
              class="icon-button"
              href={address(`review/${id}`)}
              aria-label={`Watch ${entrant.name}`}
            >
              <Icon name="play" />
            </a>
          )}
        </RankingEntry>
      ))}
    </ol>
  );
}
