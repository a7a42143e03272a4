import 'uplot/dist/uPlot.min.css';
import { useEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';
import type { Ms } from '../../../core/game.ts';
import { range } from '../../../core/numbers.ts';
import { useSize } from '../hooks.ts';

const HEIGHT = 230;
/** The spread is in whole seconds, and all from this one up share the last bar. */
const LONGEST_BAR = 60;
const WHOLE_STEPS = [0, 1, 2, 3, 4, 5].flatMap((power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
);

type Colour = (name: string) => string;

export function TimesChart({ scoresMs }: { scoresMs: (Ms | null)[] }) {
  if (scoresMs.every((score) => score === null)) return null;
  const times = scoresMs.map((score) => (score === null ? null : score / 1000));
  let best: number | null = null;
  const bests = times.map((time) => {
    if (time !== null && (best === null || time < best)) best = time;
    return best;
  });
  return (
    <Chart
      title="Times over games"
      data={[times.map((_, index) => index + 1), times, bests]}
      series={(colour) => [
        { label: 'Game' },
        {
          label: 'Seconds',
          stroke: colour('--link'),
          paths: () => null,
          points: { show: true, size: 7, fill: colour('--link') },
        },
        {
          label: 'Best so far',
          stroke: colour('--good'),
          width: 2,
          paths: Plot.paths.stepped?.({ align: 1 }),
          points: { show: false },
        },
      ]}
    />
  );
}

export function SplitsChart({ splitsMs }: { splitsMs: Record<Ms, number> }) {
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
      series={(colour) => [
        { label: 'Seconds' },
        {
          label: 'Sets',
          fill: colour('--link'),
          width: 0,
          paths: Plot.paths.bars?.({ size: [0.8, 40], radius: 0.15 }),
          points: { show: false },
        },
      ]}
    />
  );
}

interface Props {
  title: string;
  data: Plot.AlignedData;
  series(colour: Colour): Plot.Series[];
}

export function Chart({ title, data, series }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const { width } = useSize(holder);
  useEffect(() => {
    const element = holder.current;
    if (!element || width === 0) return;
    // A canvas cannot read a theme's colours, so the page resolves each one first.
    const colour: Colour = (name) => {
      element.style.caretColor = `var(${name})`;
      return getComputedStyle(element).caretColor;
    };
    const axis = {
      stroke: colour('--muted'),
      grid: { stroke: colour('--line'), width: 1 },
      ticks: { show: false },
    };
    const options: Plot.Options = {
      width,
      height: HEIGHT,
      series: series(colour),
      axes: [
        { ...axis, incrs: WHOLE_STEPS, grid: { show: false }, size: 30 },
        { ...axis, size: 44 },
      ],
      scales: {
        x: { time: false, range: () => [data[0][0] - 0.6, data[0][data[0].length - 1] + 0.6] },
        y: { range: (_plot, _least, most) => [0, most * 1.1 || 1] },
      },
      cursor: { drag: { x: false } },
    };
    const plot = new Plot(options, data, element);
    return () => plot.destroy();
  }, [width, data, series]);
  return (
    <figure class="panel chart">
      <figcaption>{title}</figcaption>
      <div ref={holder} role="img" aria-label={`Chart: ${title}`} />
    </figure>
  );
}
