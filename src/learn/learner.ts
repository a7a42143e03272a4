import { seededRandom } from '../core/random.ts';
import { InputError } from '../core/result.ts';
import { randomId } from '../core/system.ts';
import type { GameId } from '../games/registry.ts';
import type { Player } from '../session/player.ts';
import { findLesson, findTechnique, loadCourses } from './course.ts';
import { searchGames } from './find-drills.ts';
import { type LessonProgress, lessonPlan, lessonsOf } from './lessons.ts';
import { Practice } from './practice.ts';
import { schedule } from './schedule.ts';
import { type Skill, skillsOf, weakestFirst } from './skills.ts';
import { bestSprint, sprintPlan } from './sprint.ts';
import { trainingPlan } from './training.ts';

/** Before a round of drills, so many of the latest games are searched if they have not been. */
const GAMES_SEARCHED_FIRST = 20;

/** Where a player stands in one game's course. */
export interface CourseProgress {
  game: GameId;
  lessons: LessonProgress[];
  skills: Skill[];
  practiseNext: Skill;
  bestSprint: number | null;
}

/** A practice that the player asks for. */
export type PracticeRequest =
  | { kind: 'lesson'; id: string }
  | { kind: 'drills'; game?: string; technique?: string }
  | { kind: 'sprint'; game: string };

/** Throws an OutOfReachError. */
export async function loadProgress(player: Player): Promise<CourseProgress[]> {
  const [attempts, drills] = await player.guard.need((history) =>
    Promise.all([history.attempts(), history.drills()]),
  );
  return (await loadCourses()).map((course) => {
    const skills = skillsOf(course, attempts, drills);
    return {
      game: course.game,
      lessons: lessonsOf(course, attempts),
      skills,
      practiseNext: weakestFirst(skills)[0],
      bestSprint: bestSprint(course.game, attempts),
    };
  });
}

/** Throws an InputError if there is no such lesson, technique or game. */
export async function startPractice(
  player: Player,
  request: PracticeRequest,
  seed = randomId(),
): Promise<Practice> {
  const random = seededRandom(seed);
  const courses = await loadCourses(request.kind === 'lesson' ? undefined : request.game);
  if (courses.length === 0) throw new InputError('There is no such game.');
  if (request.kind === 'sprint') {
    // A best is never claimed against a history that cannot be read.
    const attempts = await player.guard.need((history) => history.attempts());
    return new Practice(player, sprintPlan(courses[0], attempts, random));
  }
  const attempts = (await player.withHistory((history) => history.attempts())) ?? [];
  if (request.kind === 'lesson') {
    const { course, lesson } = findLesson(courses, request.id);
    return new Practice(player, lessonPlan(course, lesson, attempts, random));
  }

  const chosen = request.technique && findTechnique(courses, request.technique).technique.id;
  await player.guard.write(() => searchGames(player, GAMES_SEARCHED_FIRST));
  const own = (await player.withHistory((history) => history.drills())) ?? [];
  const skills = courses
    .flatMap((course) => skillsOf(course, attempts, own))
    .filter(({ id }) => id === (chosen ?? id));
  const drills = schedule(own, attempts).filter(
    ({ task }) => task.technique === (chosen ?? task.technique),
  );
  return new Practice(player, trainingPlan({ courses, skills, drills }, random));
}
