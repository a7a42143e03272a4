import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import Plot from 'uplot';
import { percent } from '../../../core/words.ts';
import type { OverTime } from '../../../history/over-time.ts';
import type { Trend } from '../../shared/progress/over-time.ts';
import { Chart, type Colour } from '../parts/charts.tsx';

/** With more wins than this, their dots are drawn small. */
const MANY_WINS = 300;

type Point = [at: number, value: number | null];

interface Line {
  points: Point[];
  look(colour: Colour): Plot.Series;
}

interface Props {
  overTime: OverTime;
  trend: Trend;
  children: ComponentChildren;
}

/** One month alone, or one win, is no trend. */
export function hasTwoPoints({ months, wins }: OverTime, { ofMonth, ofWin }: Trend): boolean {
  const ofMonths = months.filter((month) => ofMonth(month) !== null);
  const ofWins = ofWin ? wins.filter((win) => ofWin(win) !== null) : [];
  return ofMonths.length > 1 || ofWins.length > 1;
}

export function TrendChart({ overTime, trend, children }: Props) {
  const { label, show } = trend;
  const chart = useMemo(() => {
    const lines = [winDots, monthlyLine, bestLine].flatMap((line) => line(overTime, trend) ?? []);
    const value = (_: Plot, number: number | null) => show(number);
    return {
      data: Plot.join(lines.map(({ points }) => dataOf(points))),
      series: (colour: Colour) => [
        { label: 'Date', value: '{YYYY}-{MM}-{DD}' },
        ...lines.map(({ look }) => ({ ...look(colour), value })),
      ],
    };
  }, [overTime, trend]);
  const title = overTime.months.length > 1 ? `${label} over the months` : `${label}, win by win`;
  return (
    <Chart title={title} {...chart} byDate={(value) => show(value)} isRate={show === percent}>
      {children}
    </Chart>
  );
}

function winDots({ wins }: OverTime, { ofWin }: Trend): Line | undefined {
  if (!ofWin) return undefined;
  const size = wins.length > MANY_WINS ? 3 : 6;
  return {
    points: wins.map((win) => [Date.parse(win.startedAt), ofWin(win)]),
    look: (colour) => ({
      label: 'A win',
      stroke: colour('--link'),
      paths: () => null,
      points: { show: true, size, width: 0, fill: colour('--link') },
    }),
  };
}

function monthlyLine({ months }: OverTime, { average, ofMonth, ofWin }: Trend): Line {
  return {
    points: months.map((month) => [month.middle, ofMonth(month)]),
    look: (colour) => ({
      label: average,
      stroke: colour('--text'),
      width: 2,
      spanGaps: true,
      points: { show: !ofWin },
    }),
  };
}

function bestLine({ wins, bests }: OverTime, { hasBests }: Trend): Line | undefined {
  if (!hasBests) return undefined;
  const dated = bests.filter((best) => wins.includes(best));
  const points = dated.map(({ startedAt, scoreMs }): Point => [Date.parse(startedAt), scoreMs]);
  const last = wins.at(-1);
  if (last) points.push([Date.parse(last.startedAt), bests[bests.length - 1].scoreMs]);
  return {
    points,
    look: (colour) => ({
      label: 'Best so far',
      stroke: colour('--good'),
      width: 2,
      dash: [6, 3],
      spanGaps: true,
      paths: Plot.paths.stepped?.({ align: 1 }),
      points: { show: false },
    }),
  };
}

/** The dates of a line must all differ, so a game that shares its own is moved on a little. */
function dataOf(points: Point[]): Plot.AlignedData {
  const dates: number[] = [];
  for (const [at] of points) dates.push(Math.max(at / 1000, (dates.at(-1) ?? -Infinity) + 0.001));
  return [dates, points.map(([, value]) => value)];
}
