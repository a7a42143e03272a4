import { NO_MOMENTS } from '../../core/review.ts';
import { clockTime } from '../../core/words.ts';
import { habitsHeading, type ReviewedGame, timelineOf } from '../shared/review.ts';
import { labelled } from './dialogue.ts';

const TIMELINE_WIDTH = 60;

export function reviewReport(reviewed: ReviewedGame): string[] {
  const { title, byline, summary, review, moments, habits } = reviewed;
  const timeline = timelineOf(reviewed, TIMELINE_WIDTH).map((mark) => mark?.sign ?? '-');
  return [
    title,
    ...(byline ? [byline] : []),
    review.headline,
    '',
    `0:00 ${timeline.join('')} ${clockTime(summary.timeMs)}`,
    '',
    ...moments.flatMap(({ atMs, step, title, text }, index) => [
      `${index + 1}. ${title} (at ${clockTime(atMs)}, after move ${step})`,
      `   ${text}`,
    ]),
    ...(moments.length === 0 ? [NO_MOMENTS] : []),
    '',
    review.figures.map(labelled).join('  '),
    ...(habits ? ['', `${habitsHeading(habits)}:`, ...habits.findings] : []),
  ];
}
