import type { Ms } from '../core/game.ts';
import { grouped } from '../core/grouped.ts';
import { medianOf, ratio } from '../core/numbers.ts';
import type { Technique } from '../core/teaching.ts';
import type { GameId } from '../games/registry.ts';
import type { Attempt, OwnDrill } from '../history/learning.ts';
import { DAY_MS, dayOf } from '../protocol/days.ts';
import type { Course } from './course.ts';

/** A technique is judged by so many of its latest tries. */
const RECENT = 20;
const WEEKS_SHOWN = 12;

/** A right answer this slow counts as half a miss. */
const SLOW_MS = 15_000;

export interface DrillResults {
  tries: number;
  accuracy: number | null;
  /** Of the right answers. */
  medianMs: Ms | null;
}

export interface Skill extends Technique {
  game: GameId;
  /** Over all time. */
  tries: number;
  recent: DrillResults;
  /** The latest weeks in which it was tried, oldest first, each named by its Monday. */
  weeks: (DrillResults & { week: string })[];
  /** From 0 to 1: how much it needs practice. */
  need: number;
}

function resultsOf(attempts: Attempt[]): DrillResults {
  const right = attempts.filter(({ score }) => score > 0);
  return {
    tries: attempts.length,
    accuracy: ratio(right.length, attempts.length),
    medianMs: medianOf(right.map(({ timeMs }) => timeMs)),
  };
}

function mondayOf({ at }: Attempt): string {
  const date = new Date(at);
  return dayOf(date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS);
}

function weeksOf(attempts: Attempt[]): Skill['weeks'] {
  const latest = [...grouped(attempts, mondayOf)].slice(-WEEKS_SHOWN);
  return latest.map(([week, tries]) => ({ week, ...resultsOf(tries) }));
}

/** The share of misses, which starts at a half. A slip in a real game counts as a miss until it is drilled. */
function needOf(recent: Attempt[], untriedDrills: number): number {
  const misses = recent.filter(({ score }) => score === 0).length;
  const slow = recent.filter(({ score, timeMs }) => score > 0 && timeMs > SLOW_MS).length;
  const slips = Math.min(untriedDrills, RECENT);
  return (misses + slow / 2 + slips + 1) / (recent.length + slips + 2);
}

/** Each technique of a course, the easiest first. */
export function skillsOf(
  { game, teaching }: Course,
  attempts: Attempt[],
  drills: OwnDrill[],
): Skill[] {
  const tried = attempts.filter((each) => each.kind === 'drill' && each.game === game);
  const triedIds = new Set(tried.map(({ subject }) => subject));
  const untried = drills.filter((drill) => drill.game === game && !triedIds.has(drill.id));
  return teaching.techniques.map((technique) => {
    const own = tried.filter((each) => each.technique === technique.id);
    const recent = own.slice(-RECENT);
    const slips = untried.filter(({ task }) => task.technique === technique.id).length;
    const figures = { tries: own.length, recent: resultsOf(recent), weeks: weeksOf(own) };
    return { ...technique, game, ...figures, need: needOf(recent, slips) };
  });
}

/** What to practise next comes first. Of two alike, that is the easier. */
export function weakestFirst(skills: Skill[]): Skill[] {
  return skills.toSorted((a, b) => b.need - a.need);
}
