import type { Category, Summary } from '../../../games/summary.ts';
import { type GameQuery, GameTable } from '../../../history/game-table.ts';
import type { History } from '../../../history/history.ts';
import { forgetGames } from '../../../history/own-games.ts';
import {
  columnsFor,
  deleteQuestion,
  listGames,
  NO_MATCH,
  OUTCOME_FILTERS,
  PAST_GAMES,
  playerOf,
  WHOSE_FILTERS,
  whenPlayed,
} from '../../shared/progress/game-rows.ts';
import { describeResult, levelOfGame } from '../../shared/words.ts';
import type { QueryProps } from '../hooks.ts';
import { useAttempt } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Scrolling } from '../parts/data-table.tsx';
import { Problem } from '../parts/form.tsx';
import { Icon } from '../parts/icon.tsx';
import { OutOfReach, useNeeded } from '../parts/loading.tsx';
import { Select } from '../parts/select.tsx';
import { address } from '../router.ts';
import { historyChanges, player } from '../state.ts';
import { useSecondPress } from '../use-second-press.ts';

const PAGE_OF_GAMES = 15;

const SCOPES = [
  { label: 'This level', value: undefined },
  { label: 'All levels', value: 'all' },
];

interface Props extends QueryProps {
  history: History;
  level?: Category;
}

export function GamesTable({ history, level, query, change }: Props) {
  const limit = Math.max(PAGE_OF_GAMES, Math.floor(Number(query.get('games'))) || 0);
  const whose = WHOSE_FILTERS.find(({ value }) => value === query.get('whose'))?.value;
  const asked: GameQuery = {
    ...(query.get('levels') === 'all' ? {} : level),
    outcome: OUTCOME_FILTERS.find(({ value }) => value === query.get('result'))?.value,
    whose,
    sort: query.get('sort') ?? undefined,
    isReversed: query.has('reversed'),
    // The one game past the limit tells whether there are more.
    limit: limit + 1,
  };
  const { value, failure } = useNeeded(async () => {
    const table = await GameTable.load();
    return { table, games: await player.guard.need(() => listGames(table, history, asked)) };
  }, [JSON.stringify(asked), history, historyChanges.value]);
  const isFiltered = Boolean(asked.outcome || whose);
  if (failure) return <OutOfReach {...failure} />;
  if (!value || (value.games.length === 0 && !level && !isFiltered)) return null;

  const filter = (name: string) => ({
    value: query.get(name) ?? '',
    choose: (chosen: string) => change({ [name]: chosen || undefined }),
  });
  const sortBy = (sort: string) => {
    const isSame = sort === (asked.sort ?? 'startedAt');
    change({ sort, reversed: isSame && !asked.isReversed ? 'on' : undefined });
  };
  return (
    <section>
      <h2>{PAST_GAMES}</h2>
      <div class="chips">
        {level && <Select aria-label="Levels" options={SCOPES} {...filter('levels')} />}
        <Select aria-label="Result" options={OUTCOME_FILTERS} {...filter('result')} />
        <Select aria-label="Player" options={WHOSE_FILTERS} {...filter('whose')} />
      </div>
      {value.games.length === 0 ? (
        <p>{NO_MATCH}</p>
      ) : (
        <Rows
          table={value.table}
          games={value.games.slice(0, limit)}
          asked={asked}
          sortBy={sortBy}
        />
      )}
      {limit < value.games.length && (
        <Button onClick={() => change({ games: limit * 3 })}>Show more</Button>
      )}
    </section>
  );
}

interface RowsProps {
  table: GameTable;
  games: Summary[];
  asked: GameQuery;
  sortBy(key: string): void;
}

function Rows({ table, games, asked, sortBy }: RowsProps) {
  const { secondPress, pending } = useSecondPress();
  const { problem, attempt } = useAttempt();
  const columns = columnsFor(table, games);
  const hasPlayers = games.some(({ player }) => player !== undefined);
  const heading = (key: string, label: string) => {
    const isSorted = key === (asked.sort ?? 'startedAt');
    return (
      <th key={key} scope="col" aria-sort={isSorted ? 'other' : undefined}>
        <Button class="sort" onClick={() => sortBy(key)}>
          {label}
          {isSorted && <span aria-hidden="true">{asked.isReversed ? ' ▴' : ' ▾'}</span>}
        </Button>
      </th>
    );
  };
  const forget = (game: Summary) =>
    attempt(async () => {
      const { id } = game;
      if (!secondPress.confirms(id, deleteQuestion(game))) return;
      await player.guard.need((history) => forgetGames(history, [id]));
      player.notices.say('The game is deleted.');
      historyChanges.value++;
    });
  return (
    <div class="panel past-games">
      <Scrolling label={PAST_GAMES}>
        <thead>
          <tr>
            {heading('scoreMs', 'Result')}
            {heading('startedAt', 'Date')}
            {columns.map(({ key, label }) => heading(key, label))}
            {hasPlayers && heading('player', 'Player')}
            <th scope="col">
              <span class="unseen">Delete</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {games.map((game) => (
            <tr key={game.id}>
              <td>
                <span class={`outcome ${game.outcome}`}>{describeResult(game)}</span>
                <small>
                  <a href={address(`review/${game.id}`)}>Review</a>{' '}
                  {!asked.level && levelOfGame(game)}
                </small>
              </td>
              <td>{whenPlayed(game)}</td>
              {columns.map(({ key, show }) => (
                <td key={key}>{show(table.numberOf(game, key))}</td>
              ))}
              {hasPlayers && (
                <td>
                  <bdi>{playerOf(game)}</bdi>
                </td>
              )}
              <td>
                <Button
                  class="tool"
                  asking={pending === game.id}
                  aria-label={`Delete the game of ${whenPlayed(game)}`}
                  onClick={() => forget(game)}
                >
                  <Icon name="close" />
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </Scrolling>
      <Problem>{problem}</Problem>
    </div>
  );
}
