import { sum } from '../core/numbers.ts';
import type { Lesson } from '../core/teaching.ts';
import type { GameId } from '../games/registry.ts';
import type { Attempt } from '../history/learning.ts';
import { type Answer, countRight } from './bookmark.ts';
import type { Course } from './course.ts';
import type { Plan } from './practice.ts';

export interface LessonProgress {
  id: string;
  game: GameId;
  title: string;
  done: boolean;
}

const attemptsAt = (lesson: Lesson, attempts: Attempt[]) =>
  attempts.filter(({ kind, subject }) => kind === 'lesson' && subject === lesson.id);

export function lessonsOf({ game, teaching }: Course, attempts: Attempt[]): LessonProgress[] {
  return teaching.lessons.map((lesson) => {
    const done = attemptsAt(lesson, attempts).some(({ score }) => score >= lesson.stages.length);
    return { id: lesson.id, game, title: lesson.title, done };
  });
}

/**
 * A wrong answer earns another task. `earlier` are its bookmark's answers. A device with no bookmark
 * goes on from the last whole stage.
 */
export function lessonPlan(
  course: Course,
  lesson: Lesson,
  attempts: Attempt[],
  earlier: Answer[],
): Plan {
  const { game, teaching } = course;
  const { id, title, stages, playNext } = lesson;
  const steps = stages.flatMap((stage) => Array.from({ length: stage.count }, () => stage));
  const stagesDone = attemptsAt(lesson, attempts).at(-1)?.score ?? 0;
  const first = stagesDone < stages.length ? steps.indexOf(stages[stagesDone]) : 0;
  const doneElsewhere = Math.max(0, first - countRight(earlier));
  const reached = (answered: readonly Answer[]) => doneElsewhere + countRight(answered);

  return {
    title,
    bookmarkName: id,
    progress: (answered) => `${reached(answered)} of ${steps.length} solved`,

    next(answered, random) {
      const stage = steps.at(reached(answered));
      return stage && { game, text: stage.text, task: teaching.deal(stage.technique, random) };
    },

    attemptAfter(answered) {
      const step = reached(answered);
      if (!answered.at(-1)?.isRight || steps[step] === steps[step - 1]) return undefined;
      const score = stages.indexOf(steps[step - 1]) + 1;
      const timeMs = sum(answered.map((each) => each.timeMs));
      return { game, kind: 'lesson', subject: id, technique: '', score, timeMs };
    },

    finish() {
      const all = lessonsOf(course, attempts);
      const index = teaching.lessons.indexOf(lesson);
      const next = [...all.slice(index + 1), ...all.slice(0, index)].find(({ done }) => !done);
      const done = all.filter((each) => each.done || each.id === id);
      return {
        headline: next ? 'Lesson done.' : 'That is the whole course.',
        figures: [
          { label: 'Solved', value: `${steps.length}` },
          { label: 'Lessons done', value: `${done.length} of ${all.length}` },
        ],
        nextLesson: next && { id: next.id, title: next.title },
        playNext: playNext ? { game, level: playNext } : undefined,
      };
    },
  };
}
