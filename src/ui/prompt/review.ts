import { clamp } from '../../core/numbers.ts';
import { NO_MOMENTS } from '../../core/review.ts';
import { clockTime, decimal } from '../../core/words.ts';
import {
  habitsHeading,
  MOMENTS_HEADING,
  paceHeading,
  type ReviewedGame,
  timelineOf,
} from '../shared/review.ts';
import { meaningsOf } from '../shared/terms.ts';
import { labelled } from './dialogue.ts';

const TIMELINE_WIDTH = 60;

export function reviewReport(reviewed: ReviewedGame): string[] {
  const { title, byline, summary, review, moments, habits } = reviewed;
  const { pace, figures } = review;
  const meanings = meaningsOf(figures);
  const end = clockTime(summary.timeMs);
  const room = (process.stdout.columns || Infinity) - `0:00  ${end}`.length;
  const timeline = timelineOf(reviewed, clamp(room, 1, TIMELINE_WIDTH)).map(
    (mark) => mark?.sign ?? '-',
  );
  return [
    title,
    ...(byline ? [byline] : []),
    review.headline,
    '',
    ...(moments.length > 0 ? [MOMENTS_HEADING] : []),
    `0:00 ${timeline.join('')} ${end}`,
    '',
    ...moments.flatMap(({ atMs, step, title, text, steps = [] }, index) => [
      `${index + 1}. ${title} (at ${clockTime(atMs)}, after move ${step})`,
      ...[text, ...steps].map((line) => `   ${line}`),
    ]),
    ...(moments.length === 0 ? [NO_MOMENTS] : []),
    '',
    figures.map(labelled).join('  '),
    ...(pace
      ? ['', paceHeading(pace), pace.stretches.map(({ speed }) => decimal(speed, 1)).join(' ')]
      : []),
    ...(meanings.length > 0 ? ['', ...meanings] : []),
    ...(habits ? ['', `${habitsHeading(habits)}:`, ...habits.findings] : []),
  ];
}
