import { InputError } from '../core/result.ts';
import type { Lesson, Teaching, Technique } from '../core/teaching.ts';
import { listed } from '../core/words.ts';
import { definitionOf, GAME_IDS, type GameId } from '../games/registry.ts';

/** What one game teaches. */
export interface Course {
  game: GameId;
  teaching: Teaching;
}

/** Every game's course, or just one's. */
export async function loadCourses(only?: string): Promise<Course[]> {
  const games = GAME_IDS.filter((game) => game === (only ?? game));
  const loaded = await Promise.all(games.map((game) => definitionOf(game).loadTeaching?.()));
  return loaded.flatMap((teaching, index) => (teaching ? { game: games[index], teaching } : []));
}

/** A game's id stands for its first lesson. Throws an InputError that lists the lessons, if none has that id. */
export function findLesson(courses: Course[], id: string): { course: Course; lesson: Lesson } {
  const all = courses.flatMap((course) =>
    course.teaching.lessons.map((lesson) => ({ course, lesson })),
  );
  const found = all.find(({ course, lesson }) => lesson.id === id || course.game === id);
  if (found) return found;
  const ids = all.map(({ lesson }) => lesson.id);
  throw new InputError(`The lessons are ${listed(ids, 'and')}.`);
}

/** Throws an InputError that lists the techniques, if none has that id. */
export function findTechnique(
  courses: Course[],
  id: string,
): { course: Course; technique: Technique } {
  const all = courses.flatMap((course) =>
    course.teaching.techniques.map((technique) => ({ course, technique })),
  );
  const found = all.find(({ technique }) => technique.id === id);
  if (found) return found;
  const ids = all.map(({ technique }) => technique.id);
  throw new InputError(`The techniques are ${listed(ids, 'and')}.`);
}
