import { useMemo } from 'preact/hooks';
import type { GamePace } from '../../../core/review.ts';
import { decimal } from '../../../core/words.ts';
import { paceHeading } from '../../shared/review.ts';
import { Chart } from './charts.tsx';

export function PaceChart({ pace }: { pace: GamePace }) {
  // The replay beside it redraws the page at every frame, and new props would plot it afresh.
  return useMemo(() => {
    const { unit, stretches } = pace;
    const speeds = stretches.map(({ speed }) => speed);
    return (
      <>
        <Chart
          title={paceHeading(pace)}
          data={[stretches.map(({ atMs }) => atMs / 1000), speeds]}
          series={(colour) => [
            { label: 'Seconds' },
            { label: unit, stroke: colour('--link'), width: 2 },
          ]}
        />
        <p class="unseen">{speeds.map((speed) => decimal(speed, 1)).join(', ')}</p>
      </>
    );
  }, [pace]);
}
