import 'uplot/dist/uPlot.min.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';
import { useSize } from '../hooks.ts';

const HEIGHT = 230;
const WHOLE_STEPS = [0, 1, 2, 3, 4, 5].flatMap((power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
);

const HOUR_SECONDS = 3600;
/** Enough for a bar at each whole number. */
const USUAL_MARGIN = 0.6;

export type Colour = (name: string) => string;

interface Props {
  title: string;
  data: Plot.AlignedData;
  series(colour: Colour): Plot.Series[];
  /** The room at each end, in the units of the lower axis. */
  margin?: number;
  /** It makes the lower axis one of dates, in seconds, and words the other, which need not start at 0. */
  byDate?(value: number): string;
  /** It makes the other axis run from 0 to 1, or further if a value does. */
  isRate?: boolean;
  /** What stands under the title. */
  children?: ComponentChildren;
}

const fromZero: Plot.Range.Function = (_plot, _least, most) => [0, most * 1.1 || 1];
const wholeRate: Plot.Range.Function = (_plot, _least, most) => [0, Math.max(1, most)];

export function Chart(props: Props) {
  const { title, data, series, margin = USUAL_MARGIN, byDate, isRate, children } = props;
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
    const [first, last] = [data[0][0], data[0][data[0].length - 1]];
    const room = byDate ? Math.max((last - first) / 50, HOUR_SECONDS) : margin;
    const isCount = [...data[1]].every(Number.isInteger);
    const xAxis = { ...axis, grid: { show: false } };
    const options: Plot.Options = {
      width,
      height: HEIGHT,
      series: series(colour),
      axes: byDate
        ? [xAxis, { ...axis, size: 60, values: (_plot, values) => values.map(byDate) }]
        : [
            { ...xAxis, incrs: margin < USUAL_MARGIN ? undefined : WHOLE_STEPS, size: 30 },
            { ...axis, size: 44, incrs: isCount ? WHOLE_STEPS : undefined },
          ],
      scales: {
        x: { time: Boolean(byDate), range: () => [first - room, last + room] },
        y: byDate && !isRate ? {} : { range: isRate ? wholeRate : fromZero },
      },
      cursor: { drag: { x: false } },
    };
    const plot = new Plot(options, data, element);
    return () => plot.destroy();
  }, [width, data, series]);
  return (
    <figure class="panel chart">
      <figcaption>{title}</figcaption>
      {children}
      <div ref={holder} role="img" aria-label={`Chart: ${title}`} />
    </figure>
  );
}
