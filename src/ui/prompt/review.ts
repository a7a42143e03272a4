import { clamp } from '../../core/numbers.ts';
import { NO_MOMENTS } from '../../core/review.ts';
import { clockTime } from '../../core/words.ts';
import { habitsHeading, type ReviewedGame, timelineOf } from '../shared/review.ts';
import { labelled } from './dialogue.ts';

const TIMELINE_WIDTH = 60;

export function reviewReport(reviewed: ReviewedGame): string[] {
  const { title, byline, summary, review, moments, habits } = reviewed;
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
    `0:00 ${timeline.join('')} ${end}`,
    '',
    ...moments.flatMap(({ atMs, step, title, text, steps = [] }, index) => [
      `${index + 1}. ${title} (at ${clockTime(atMs)}, after move ${step})`,
      ...[text, ...steps].map((line) => `   ${line}`),
    ]),
    ...(moments.length === 0 ? [NO_MOMENTS] : []),
    '',
    review.figures.map(labelled).join('  '),
    ...(habits ? ['', `${habitsHeading(habits)}:`, ...habits.findings] : []),
  ];
}
