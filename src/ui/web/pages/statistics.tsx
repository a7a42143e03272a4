import { useState } from 'preact/hooks';
import { dateAndTime } from '../../../core/words.ts';
import type { Summary } from '../../../games/summary.ts';
import { type LevelStatistics, loadStatistics, NO_GAMES_YET } from '../../../history/statistics.ts';
import { describeRoomResult, latestRoomGames, PLAYED_TOGETHER } from '../../shared/room-games.ts';
import { describeCategory, describeResult } from '../../shared/words.ts';
import { useKeptSwitch } from '../hooks.ts';
import { imports } from '../open-files.ts';
import { Button } from '../parts/button.tsx';
import { SplitsChart, TimesChart } from '../parts/charts.tsx';
import { Figures } from '../parts/figures.tsx';
import { OutOfReach, useNeeded } from '../parts/out-of-reach.tsx';
import { Page } from '../parts/page.tsx';
import { address, type Route, remember } from '../router.ts';
import { player } from '../state.ts';
import { Transfer } from './transfer.tsx';

const PAGE_OF_GAMES = 15;

export function StatisticsPage({ route }: { route: Route }) {
  const [{ chosen, limit }, setShown] = useState({
    chosen: route.query.get('of'),
    limit: Math.max(PAGE_OF_GAMES, Math.floor(Number(route.query.get('games'))) || 0),
  });
  const { value: levels, failure } = useNeeded(
    () => player.guard.need(loadStatistics),
    [imports.value],
  );
  const { value: together } = useNeeded(() => player.guard.need(latestRoomGames), [imports.value]);
  const level =
    levels?.find(({ category }) => describeCategory(category) === chosen) ?? levels?.at(0);
  const show = ({ category }: LevelStatistics, games?: number) => {
    const of = describeCategory(category);
    setShown({ chosen: of, limit: games ?? PAGE_OF_GAMES });
    remember(address('stats', { of, games }));
  };
  return (
    <Page title="Statistics">
      {failure ? <OutOfReach {...failure} /> : !levels && <p class="lead">Loading…</p>}
      {levels?.length === 0 && together?.length === 0 && <p class="lead">{NO_GAMES_YET}</p>}
      <div class="chips">
        {levels?.map((each) => {
          const name = describeCategory(each.category);
          return (
            <Button
              key={name}
              class="chip"
              aria-pressed={each === level}
              onClick={() => show(each)}
            >
              {name}
            </Button>
          );
        })}
      </div>
      {level && (
        <Level
          key={describeCategory(level.category)}
          level={level}
          limit={limit}
          showMore={() => show(level, limit * 3)}
        />
      )}
      {levels && together && together.length > 0 && <RoomGames games={together} />}
      <Transfer />
    </Page>
  );
}

interface LevelProps {
  level: LevelStatistics;
  limit: number;
  showMore(): void;
}

function Level({ level, limit, showMore }: LevelProps) {
  const { category, figures, series } = level;
  // The one game past the limit tells whether there are more.
  const { value: games = [], failure } = useNeeded(
    () => player.guard.need((history) => history.summaries({ category, limit: limit + 1 })),
    [level, limit],
  );
  return (
    <>
      <div class="panel">
        <Figures figures={figures} />
      </div>
      <div class="charts">
        <TimesChart scoresMs={series.scoresMs} />
        <SplitsChart splitsMs={series.totals.splitsMs} />
      </div>
      <h2>Past games</h2>
      {failure && <OutOfReach {...failure} />}
      <ul class="panel rows">
        {games.slice(0, limit).map((game) => (
          <PastGame key={game.id} game={game} text={describeResult(game)} />
        ))}
      </ul>
      {limit < games.length && <Button onClick={showMore}>Show more</Button>}
    </>
  );
}

function RoomGames({ games }: { games: Summary[] }) {
  const [showsAll, setShowsAll] = useKeptSwitch('together');
  const shown = showsAll ? games : games.slice(0, PAGE_OF_GAMES);
  return (
    <>
      <h2>{PLAYED_TOGETHER}</h2>
      <ul class="panel rows">
        {shown.map((game) => (
          <PastGame key={game.id} game={game} text={describeRoomResult(game)} />
        ))}
      </ul>
      {shown.length < games.length && <Button onClick={() => setShowsAll(true)}>Show all</Button>}
    </>
  );
}

function PastGame({ game, text }: { game: Summary; text: string }) {
  return (
    <li class="row">
      <span class={`outcome ${game.outcome}`}>{text}</span>
      <small class="when">{dateAndTime(game.startedAt)}</small>
      <a href={address(`review/${game.id}`)}>Review</a>
    </li>
  );
}
