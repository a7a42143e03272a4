import { seededRandom } from '../core/random.ts';
import { InputError } from '../core/result.ts';
import { randomId } from '../core/system.ts';
import type { GameId } from '../games/registry.ts';
import type { Player } from '../session/player.ts';
import { type Bookmark, bookmarkIn } from './bookmark.ts';
import { findLesson, findTechnique, loadCourses } from './course.ts';
import { drillRoundPlan } from './drill-round.ts';
import { searchGames } from './find-drills.ts';
import { type LessonProgress, lessonPlan, lessonsOf } from './lessons.ts';
import { Practice } from './practice.ts';
import { schedule } from './schedule.ts';
import { type Skill, skillsOf, weakestFirst } from './skills.ts';
import { bestSprint, sprintName, sprintPlan } from './sprint.ts';

/** Before a round of drills, so many of the latest games are searched if they have not been. */
const GAMES_SEARCHED_FIRST = 20;

/** Where a player stands in one game's course. */
export interface CourseProgress {
  game: GameId;
  lessons: LessonProgress[];
  skills: Skill[];
  practiseNext: Skill;
  bestSprint: number | null;
  /** Whether this is the game that was last practised, or else last played. */
  isLatest: boolean;
}

/** A practice that the player asks for. */
export type PracticeRequest =
  | { kind: 'lesson'; id: string }
  | { kind: 'drills'; game?: string; technique?: string }
  | { kind: 'sprint'; game: string };

/** Throws an OutOfReachError. */
export async function loadProgress(player: Player): Promise<CourseProgress[]> {
  const [attempts, drills, games] = await player.guard.need((history) =>
    Promise.all([history.attempts(), history.drills(), history.summaries({ limit: 1 })]),
  );
  const latest = (attempts.at(-1) ?? games.at(0))?.game;
  return (await loadCourses()).map((course) => {
    const skills = skillsOf(course, attempts, drills);
    return {
      game: course.game,
      lessons: lessonsOf(course, attempts),
      skills,
      practiseNext: weakestFirst(skills)[0],
      bestSprint: bestSprint(course.game, attempts),
      isLatest: course.game === latest,
    };
  });
}

/**
 * A round of drills goes on after `answers`, given the seed that it began with. Throws an InputError
 * if there is no such lesson, technique or game.
 */
export async function startPractice(
  player: Player,
  request: PracticeRequest,
  seed = randomId(),
  answers: Bookmark['answers'] = [],
): Promise<Practice> {
  const courses = await loadCourses(request.kind === 'lesson' ? undefined : request.game);
  if (courses.length === 0) throw new InputError('There is no such game.');
  const start: Bookmark = { seed, answers: [], elapsedMs: 0 };
  const preferences = (await player.preferences()) ?? {};
  if (request.kind === 'sprint') {
    // A best is never claimed against a history that cannot be read.
    const attempts = await player.guard.need((history) => history.attempts());
    const bookmark = bookmarkIn(preferences, sprintName(courses[0].game)) ?? start;
    return new Practice(player, sprintPlan(courses[0], attempts), bookmark);
  }
  const attempts = (await player.guard.read((history) => history.attempts())) ?? [];
  if (request.kind === 'lesson') {
    const { course, lesson } = findLesson(courses, request.id);
    const bookmark = bookmarkIn(preferences, lesson.id) ?? start;
    return new Practice(player, lessonPlan(course, lesson, attempts, bookmark.answers), bookmark);
  }

  // The round is planned without its own attempts, so that it comes out as it did when it began.
  const earlier = attempts.slice(0, Math.max(0, attempts.length - answers.length));
  const chosen = request.technique && findTechnique(courses, request.technique).technique.id;
  await player.guard.write(() => searchGames(player, GAMES_SEARCHED_FIRST));
  const own = (await player.guard.read((history) => history.drills())) ?? [];
  const known = new Set([...earlier, ...own].map(({ game }) => game));
  // Nobody is drilled in a game that they have never touched, unless they ask for it.
  const usual = courses.filter(({ game }) => known.has(game));
  const skills = (chosen || usual.length === 0 ? courses : usual)
    .flatMap((course) => skillsOf(course, earlier, own))
    .filter(({ id }) => id === (chosen ?? id));
  const drills = schedule(own, earlier).filter(
    ({ task }) => task.technique === (chosen ?? task.technique),
  );
  const plan = drillRoundPlan({ courses, skills, drills }, seededRandom(seed));
  return new Practice(player, plan, { ...start, answers });
}
