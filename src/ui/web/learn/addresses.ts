import type { PracticeRequest } from '../../../learn/learner.ts';
import { address, type Route } from '../router.ts';

export const LEARN_ADDRESS = address('learn');
export const SKILLS_ADDRESS = address('learn/skills');

export function addressOfPractice(request: PracticeRequest): string {
  if (request.kind === 'lesson') return address(`learn/lesson/${request.id}`);
  if (request.kind === 'sprint') return address(`learn/sprint/${request.game}`);
  return address('learn/drills', { game: request.game, technique: request.technique });
}

/** Undefined if the address is of no practice. */
export function practiceAt({ path: [, kind, id = ''], query }: Route): PracticeRequest | undefined {
  const { game, technique } = Object.fromEntries(query);
  if (kind === 'lesson') return { kind, id };
  if (kind === 'sprint') return { kind, game: id };
  return kind === 'drills' ? { kind, game, technique } : undefined;
}
