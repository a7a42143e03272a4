import { useMemo } from 'preact/hooks';
import Plot from 'uplot';
import type { Ms } from '../../../core/game.ts';
import { range } from '../../../core/numbers.ts';
import type { OverTime } from '../../../history/over-time.ts';
import { describeBar, overTimeTables, SPREAD, trendsOf } from '../../shared/progress/over-time.ts';
import { TERMS } from '../../shared/terms.ts';
import type { QueryProps } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Chart, type Colour } from '../parts/charts.tsx';
import { DataTable } from '../parts/data-table.tsx';
import { hasTwoPoints, TrendChart } from './trend-chart.tsx';

/** The spread of a game's stages is in whole seconds, and all from this one up share the last bar. */
const LONGEST_BAR = 60;

interface Props extends QueryProps {
  overTime: OverTime;
  splitsMs: Record<Ms, number>;
}

export function OverTimeCharts({ overTime, splitsMs, query, change }: Props) {
  const trends = useMemo(
    () => trendsOf(overTime).filter((each) => hasTwoPoints(overTime, each)),
    [overTime],
  );
  const trend = trends.find(({ label }) => label === query.get('chart')) ?? trends.at(0);
  const tables = overTimeTables(overTime);
  const opened = query.get('table') ?? tables.at(0)?.title;
  const toggle = (event: Event, title: string) => {
    event.preventDefault();
    change({ table: title === opened ? '' : title });
  };
  return (
    <>
      {trend && (
        <TrendChart overTime={overTime} trend={trend}>
          <div class="chips">
            {trends.map(({ label }) => (
              <Button
                key={label}
                class="chip"
                aria-pressed={label === trend.label}
                onClick={() => change({ chart: label })}
              >
                {label}
              </Button>
            ))}
          </div>
          {TERMS[trend.label] && <small>{TERMS[trend.label]}</small>}
        </TrendChart>
      )}
      <div class="charts">
        <SpreadChart spread={overTime.spread} />
        <SplitsChart splitsMs={splitsMs} />
        <div class="panel folds">
          {tables.map((table) => (
            <details key={table.title} open={table.title === opened}>
              {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button of its own */}
              <summary onClick={(event) => toggle(event, table.title)}>{table.title}</summary>
              <DataTable table={table} />
            </details>
          ))}
        </div>
      </div>
    </>
  );
}

const bars = (label: string, colour: Colour): Plot.Series => ({
  label,
  fill: colour('--link'),
  width: 0,
  paths: Plot.paths.bars?.({ size: [0.8, 40], radius: 0.15 }),
  points: { show: false },
});

function SpreadChart({ spread }: Pick<OverTime, 'spread'>) {
  if (spread.length < 2) return null;
  const width = spread[1].fromMs - spread[0].fromMs;
  const time: Plot.Series = {
    label: 'Time',
    value: (_plot, _seconds, _series, bar) => (bar === null ? '--' : describeBar(spread[bar])),
  };
  return (
    <Chart
      title={`${SPREAD}, in seconds`}
      data={[
        spread.map(({ fromMs }) => (fromMs + width / 2) / 1000),
        spread.map(({ wins }) => wins),
      ]}
      series={(colour) => [time, bars('Wins', colour)]}
      margin={(width / 1000) * 0.6}
    />
  );
}

function SplitsChart({ splitsMs }: { splitsMs: Record<Ms, number> }) {
  const counts: number[] = [];
  for (const [split, count] of Object.entries(splitsMs)) {
    const second = Math.min(LONGEST_BAR, Math.floor(Number(split) / 1000));
    counts[second] = (counts[second] ?? 0) + count;
  }
  if (counts.length === 0) return null;
  const seconds = range(counts.length);
  return (
    <Chart
      title="Time to find a set"
      data={[seconds, seconds.map((second) => counts[second] ?? 0)]}
      series={(colour) => [{ label: 'Seconds' }, bars('Sets', colour)]}
    />
  );
}
