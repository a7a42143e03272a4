import { sum } from '../core/numbers.ts';
import { definitionOf, type GameId } from '../games/registry.ts';
import type { Attempt } from '../history/learning.ts';
import { countRight } from './bookmark.ts';
import type { Course } from './course.ts';
import { drillAttempt } from './drill-round.ts';
import type { Plan } from './practice.ts';

const SPRINT_MS = 3 * 60_000;

/** After so many right answers, the next technique takes over. */
const RIGHT_A_TECHNIQUE = 3;

/** A sprint ends at this miss, or guessing quickly would pay. */
const MISSES = 3;

const SPRINT_RULES =
  'Solve as many as you can in three minutes. They get harder, and a third miss ends it.';

/** Null with no sprint yet. */
export function bestSprint(game: GameId, attempts: Attempt[]): number | null {
  const sprints = attempts.filter((each) => each.kind === 'sprint' && each.game === game);
  return sprints.reduce<number | null>((best, { score }) => Math.max(best ?? 0, score), null);
}

export const sprintName = (game: GameId) => `sprint.${game}`;

export function sprintPlan({ game, teaching }: Course, attempts: Attempt[]): Plan {
  const { techniques } = teaching;
  const best = bestSprint(game, attempts);
  return {
    title: `${definitionOf(game).title} sprint`,
    bookmarkName: sprintName(game),
    limitMs: SPRINT_MS,
    rules: best === null ? SPRINT_RULES : `${SPRINT_RULES} Your best is ${best}.`,
    attemptAfter: drillAttempt,

    progress(answered) {
      const right = countRight(answered);
      return `${right} right, ${answered.length - right} of ${MISSES} misses`;
    },

    next(answered, random) {
      const right = countRight(answered);
      if (answered.length - right >= MISSES) return undefined;
      const stage = Math.floor(right / RIGHT_A_TECHNIQUE);
      // Past the last technique, the harder half take turns.
      const harderHalf = Math.ceil(techniques.length / 2);
      const { id } =
        techniques[stage] ?? techniques[techniques.length - 1 - random.below(harderHalf)];
      return { game, text: '', task: teaching.deal(id, random) };
    },

    finish(answered) {
      const score = countRight(answered);
      const ending = answered.length - score >= MISSES ? 'That was the third miss.' : 'Time is up.';
      const timeMs = sum(answered.map((each) => each.timeMs));
      return {
        headline: score > (best ?? 0) ? `${ending} A new best!` : ending,
        figures: [
          { label: 'Solved', value: `${score}` },
          { label: 'Best', value: `${Math.max(score, best ?? 0)}` },
        ],
        attempt: { game, kind: 'sprint', subject: '', technique: '', score, timeMs },
      };
    },
  };
}
