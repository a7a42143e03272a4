import { medianOf } from '../core/numbers.ts';
import type { Random } from '../core/random.ts';
import { dateAndTime, roughTime } from '../core/words.ts';
import type { Answer } from './bookmark.ts';
import type { Course } from './course.ts';
import type { Exercise, NewAttempt, Plan } from './practice.ts';
import type { ScheduledDrill } from './schedule.ts';
import { type Skill, weakestFirst } from './skills.ts';

/** A round has at least the first many drills, and of those that are due at most the second. */
const ROUND = { least: 10, most: 20 };

/** Fresh drills take turns among so many of each game's weakest techniques. */
const WEAKEST = 3;

/** What is kept of an answer to a drill. */
export function drillAttempt(answered: readonly Answer[], exercise: Exercise): NewAttempt {
  const { isRight, timeMs } = answered[answered.length - 1];
  const { game, task, drillId = '' } = exercise;
  const score = isRight ? 1 : 0;
  return { game, kind: 'drill', subject: drillId, technique: task.technique, score, timeMs };
}

interface RoundSources {
  courses: Course[];
  /** Of the techniques that may be dealt. */
  skills: Skill[];
  drills: ScheduledDrill[];
}

/** The player's own drills that are due, and then fresh ones of their weakest techniques. */
export function drillRoundPlan(
  { courses, skills, drills }: RoundSources,
  disguising: Random,
): Plan {
  const due = drills
    .filter(({ dueAt }) => dueAt <= Date.now())
    .flatMap((drill) => ownExercise(courses, drill, disguising) ?? []);
  const own = due.slice(0, ROUND.most);
  const length = Math.max(ROUND.least, own.length);
  const fresh = courses.flatMap((course) =>
    weakestFirst(skills.filter(({ game }) => game === course.game))
      .slice(0, WEAKEST)
      .map(({ id }) => ({ course, id })),
  );

  return {
    title: skills.length === 1 ? `Drills: ${skills[0].title}` : 'Drills',
    progress: (answered) => `${answered.length} of ${length} done`,
    attemptAfter: drillAttempt,

    next({ length: index }, random) {
      if (index < own.length || index >= length) return own.at(index);
      // One game's drills come together, and are not shuffled among the other's.
      const turn = Math.floor(((index - own.length) * fresh.length) / (length - own.length));
      const { course, id } = fresh[turn];
      return { game: course.game, text: '', task: course.teaching.deal(id, random) };
    },

    finish(answered) {
      const right = answered.filter(({ isRight }) => isRight);
      const median = medianOf(right.map(({ timeMs }) => timeMs));
      const figures = [{ label: 'Right', value: `${right.length} of ${answered.length}` }];
      if (median !== null) figures.push({ label: 'Median time', value: roughTime(median) });
      if (due.length > own.length)
        figures.push({ label: 'Still due', value: `${due.length - own.length}` });
      return { headline: 'Round done.', figures };
    },
  };
}

function ownExercise(
  courses: Course[],
  drill: ScheduledDrill,
  random: Random,
): Exercise | undefined {
  const { id, task, why, playedAt } = drill;
  const course = courses.find(({ game }) => game === drill.game);
  if (!course?.teaching.isTask(task)) return undefined;
  const text = `From your game of ${dateAndTime(playedAt)}, cut down and disguised. ${why}`;
  return { game: course.game, task: course.teaching.disguise(task, random), text, drillId: id };
}
