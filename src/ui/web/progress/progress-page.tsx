import '../styles/progress.css';
import { useEffect, useState } from 'preact/hooks';
import { leastBy } from '../../../core/numbers.ts';
import { messageOf } from '../../../core/result.ts';
import type { History } from '../../../history/history.ts';
import {
  type LevelStatistics,
  loadStatistics,
  whyNoStatistics,
} from '../../../history/statistics.ts';
import { LevelProgress } from '../../../learn/level-progress.ts';
import { ANALYSIS_TITLE } from '../../shared/analysis.ts';
import { PROGRESS, STATISTICS } from '../../shared/menus.ts';
import { winRateCaveat } from '../../shared/progress/over-time.ts';
import { TIME_GOES } from '../../shared/progress/time-goes.ts';
import { describeCategory } from '../../shared/words.ts';
import { type QueryProps, useQuery, useRedraw } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Figures } from '../parts/figures.tsx';
import { NotLoaded, OutOfReach, useNeeded } from '../parts/loading.tsx';
import { Page } from '../parts/page.tsx';
import { address, type Route } from '../router.ts';
import { historyChanges, player } from '../state.ts';
import { snapshotOf } from '../storage/snapshot.ts';
import { Transfer } from '../transfer/transfer.tsx';
import { GamesTable } from './games-table.tsx';
import { Names } from './names.tsx';
import { OverTimeCharts } from './over-time.tsx';
import { TimeGoes } from './time-goes.tsx';

async function loadLevels(stored: History) {
  const history = await snapshotOf(stored);
  const levels = await loadStatistics(history);
  const whyEmpty = levels.length === 0 ? await whyNoStatistics(history) : undefined;
  return { history, levels, whyEmpty };
}

/** The level that the address names, or else the most played, of its game if it names one. */
function chosenLevel(levels: LevelStatistics[], query: URLSearchParams) {
  const named = levels.find(({ category }) => describeCategory(category) === query.get('of'));
  const ofGame = levels.filter(
    ({ category }) => category.game === (query.get('game') ?? category.game),
  );
  if (named || ofGame.length === 0) return named;
  return leastBy(ofGame, ({ series }) => -series.outcomes.length);
}

export function ProgressPage({ route }: { route: Route }) {
  const isOnTime = route.path[1] === 'time';
  const { query, change } = useQuery();
  const { value, failure } = useNeeded(() => player.guard.need(loadLevels), [historyChanges.value]);
  const { levels = [], whyEmpty } = value ?? {};
  const level = chosenLevel(levels, query);
  const of = level && describeCategory(level.category);
  return (
    <Page title={PROGRESS} class="progress">
      <nav class="tabs" aria-label={PROGRESS}>
        <a href={address('progress', { of })} aria-current={isOnTime ? undefined : 'page'}>
          {STATISTICS.label}
        </a>
        <a href={address('progress/time', { of })} aria-current={isOnTime ? 'page' : undefined}>
          {TIME_GOES}
        </a>
        <a href={address('analysis')}>{ANALYSIS_TITLE}</a>
      </nav>
      {!value && <NotLoaded failure={failure} />}
      {whyEmpty && <p>{whyEmpty}</p>}
      {levels.length > 0 && !level && <p>You have finished none of that game yet.</p>}
      {value && <Names isUrgent={levels.length === 0} query={query} change={change} />}
      <div class="chips">
        {levels.map((each) => {
          const name = describeCategory(each.category);
          return (
            <Button
              key={name}
              class="chip"
              aria-pressed={each === level}
              onClick={() => change({ of: name, games: undefined })}
            >
              {name}
            </Button>
          );
        })}
      </div>
      {value && level && (
        <Level
          key={of}
          history={value.history}
          statistics={level}
          isOnTime={isOnTime}
          query={query}
          change={change}
        />
      )}
      {value && !isOnTime && (
        <GamesTable history={value.history} level={level?.category} query={query} change={change} />
      )}
      {!isOnTime && <Transfer />}
    </Page>
  );
}

interface LevelProps extends QueryProps {
  history: History;
  statistics: LevelStatistics;
  isOnTime: boolean;
}

function Level({ history, statistics, isOnTime, query, change }: LevelProps) {
  const { category, figures, series } = statistics;
  const redraw = useRedraw();
  const [problem, setProblem] = useState('');
  const {
    value: progress,
    failure,
    loadAgain,
  } = useNeeded(() => LevelProgress.load(player, category, history), [statistics]);
  useEffect(() => {
    setProblem('');
    // Only the page that shows the analysis is drawn again as it goes on.
    const tell = isOnTime ? redraw : () => undefined;
    return progress?.analyseInBackground(tell, (error) => setProblem(messageOf(error)));
  }, [progress]);
  const stopped = failure ?? (problem ? { problem, retry: loadAgain } : undefined);
  if (stopped) return <OutOfReach {...stopped} />;
  if (isOnTime) return progress ? <TimeGoes progress={progress} /> : <NotLoaded />;
  const caveat = progress && winRateCaveat(progress.overTime);
  return (
    <>
      <div class="panel">
        <Figures figures={figures} />
        {caveat && <small>{caveat}</small>}
      </div>
      {progress && (
        <OverTimeCharts
          overTime={progress.overTime}
          splitsMs={series.totals.splitsMs}
          query={query}
          change={change}
        />
      )}
    </>
  );
}
