import { type Card, createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import { noteDueTimes } from '../history/due-times.ts';
import type { History } from '../history/history.ts';
import type { Attempt, OwnDrill } from '../history/learning.ts';

/** A right answer that took longer than this was worked out, and not yet seen. */
const SLOW_MS = 20_000;

/** In whole days, so that a miss comes back tomorrow and not within the same round. */
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

export interface ScheduledDrill extends OwnDrill {
  /** In milliseconds since 1970. A drill that was never tried is due from its game. */
  dueAt: number;
}

function gradeOf({ score, timeMs }: Attempt): Grade {
  if (score === 0) return Rating.Again;
  return timeMs > SLOW_MS ? Rating.Hard : Rating.Good;
}

/** The drills with their times, soonest first. The attempts come oldest first. */
export function schedule(drills: OwnDrill[], attempts: Attempt[]): ScheduledDrill[] {
  const cards = new Map<string, Card>();
  for (const attempt of attempts) {
    if (attempt.kind !== 'drill' || !attempt.subject) continue;
    const card = cards.get(attempt.subject) ?? createEmptyCard<Card>(attempt.at);
    cards.set(attempt.subject, scheduler.next(card, attempt.at, gradeOf(attempt)).card);
  }
  return drills
    .map((drill) => {
      const dueAt = cards.get(drill.id)?.due.getTime() ?? Date.parse(drill.playedAt);
      return { ...drill, dueAt };
    })
    .sort((a, b) => a.dueAt - b.dueAt);
}

export async function loadSchedule(history: History): Promise<ScheduledDrill[]> {
  const drills = await history.drills();
  return drills.length === 0 ? [] : schedule(drills, await history.attempts());
}

export async function refreshDueTimes(history: History): Promise<void> {
  const times = (await loadSchedule(history)).map(({ dueAt }) => dueAt);
  await noteDueTimes(history, times);
}
