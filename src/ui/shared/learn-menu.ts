import { percent, roughTime } from '../../core/words.ts';
import { definitionOf } from '../../games/registry.ts';
import type { CourseProgress, PracticeRequest } from '../../learn/learner.ts';
import type { PracticeResult } from '../../learn/practice.ts';
import type { DrillResults, Skill } from '../../learn/skills.ts';

export const SKILLS = 'Skills';
export const SKILLS_HELP =
  'These are your last 20 tries in drills and sprints. Lessons do not count. Choose a technique to drill it.';
export const NEXT = 'Next';

export interface PracticeEntry {
  label: string;
  detail?: string;
  badge?: string;
  done?: boolean;
  request: PracticeRequest;
}

export const drillsEntry = (due: string | undefined): PracticeEntry => ({
  label: 'Drills',
  detail: due ? `${due}, and then fresh ones` : 'fresh ones, of your weakest techniques',
  request: { kind: 'drills' },
});

export function lessonEntries({ lessons }: CourseProgress): PracticeEntry[] {
  const next = lessons.find(({ done }) => !done);
  return lessons.map(({ id, title, done }, index) => ({
    label: title,
    detail: done ? 'done' : undefined,
    badge: id === next?.id ? (index === 0 ? 'Start here' : NEXT) : undefined,
    done,
    request: { kind: 'lesson', id },
  }));
}

/** What follows a game's lessons. */
export function practiceEntries({
  game,
  practiseNext,
  bestSprint,
}: CourseProgress): PracticeEntry[] {
  return [
    {
      label: 'Drills',
      detail: practiseNext.tries > 0 ? practiseNext.title : 'from the easiest on',
      request: { kind: 'drills', game },
    },
    {
      label: 'Sprint',
      detail: bestSprint === null ? 'three minutes' : `your best is ${bestSprint}`,
      request: { kind: 'sprint', game },
    },
  ];
}

export const drillsOf = ({ game, id }: Skill): PracticeRequest => ({
  kind: 'drills',
  game,
  technique: id,
});

export function describeDrillResults({ tries, accuracy, medianMs }: DrillResults): string {
  if (tries === 0) return 'not tried yet';
  const right = `${percent(accuracy)} right in ${tries} ${tries === 1 ? 'try' : 'tries'}`;
  return medianMs === null ? right : `${right}, ${roughTime(medianMs)} each`;
}

export function describeNext({ game, practiseNext }: CourseProgress): string {
  return `${definitionOf(game).title}: practise ${practiseNext.title} next.`;
}

export const verdictWord = ({ isRight }: { isRight: boolean }) =>
  isRight ? 'Right.' : 'Not that.';

/** The practice that a result offers next, if there is one. */
export function nextEntry(
  request: PracticeRequest,
  { nextLesson }: PracticeResult,
): PracticeEntry | undefined {
  if (request.kind !== 'lesson') return { label: 'Again', request };
  return (
    nextLesson && {
      label: `Next: ${nextLesson.title}`,
      request: { kind: 'lesson', id: nextLesson.id },
    }
  );
}
