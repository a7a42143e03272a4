import { useState } from 'preact/hooks';
import { dateAndTime } from '../../../core/words.ts';
import { type LevelStatistics, loadStatistics, NO_GAMES_YET } from '../../../history/statistics.ts';
import { describeCategory, describeResult } from '../../shared/words.ts';
import { useLoaded } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { SplitsChart, TimesChart } from '../parts/charts.tsx';
import { Figures } from '../parts/figures.tsx';
import { Page } from '../parts/page.tsx';
import { address, type Route, remember } from '../router.ts';
import { player } from '../state.ts';
import { Transfer } from './transfer.tsx';

const PAGE_OF_GAMES = 15;

export function StatisticsPage({ route }: { route: Route }) {
  const [imports, setImports] = useState(0);
  const [chosen, setChosen] = useState(route.query.get('of'));
  const levels = useLoaded(async () => (await player.withHistory(loadStatistics)) ?? [], [imports]);
  const level =
    levels?.find(({ category }) => describeCategory(category) === chosen) ?? levels?.at(0);
  const choose = (name: string) => {
    setChosen(name);
    remember(address('stats', { of: name }));
  };
  return (
    <Page title="Statistics">
      {levels?.length === 0 && <p class="lead">{NO_GAMES_YET}</p>}
      <div class="chips">
        {levels?.map((each) => {
          const name = describeCategory(each.category);
          return (
            <Button
              key={name}
              class="chip"
              aria-pressed={each === level}
              onClick={() => choose(name)}
            >
              {name}
            </Button>
          );
        })}
      </div>
      {level && <Level key={describeCategory(level.category)} level={level} />}
      <Transfer onImported={() => setImports((count) => count + 1)} />
    </Page>
  );
}

function Level({ level }: { level: LevelStatistics }) {
  const { category, figures, series } = level;
  const [limit, setLimit] = useState(PAGE_OF_GAMES);
  const games = useLoaded(
    () => player.withHistory((history) => history.summaries({ category, limit })),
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
      <ul class="panel rows">
        {games?.map((game) => (
          <li key={game.id} class="row">
            <span class={`outcome ${game.outcome}`}>{describeResult(game)}</span>
            <small class="when">{dateAndTime(game.startedAt)}</small>
            <a href={address(`review/${game.id}`)}>Review</a>
          </li>
        ))}
      </ul>
      {limit < series.outcomes.length && (
        <Button onClick={() => setLimit(limit * 3)}>Show more</Button>
      )}
    </>
  );
}
