import type { Ms } from '../game.ts';
import type { Figure } from '../words.ts';
import type { Member } from './members.ts';
import type { Computer, Plan } from './rules.ts';
import type { Table } from './table.ts';
import type { Instant, Mode, RoomPlayer } from './types.ts';

/** One player's part in one round. */
export interface Entry {
  readonly member: Member;
  readonly table: Table;
  /** On the table's clock. */
  readonly joinedAtMs: Ms;
  status: Exclude<RoomPlayer['status'], 'waiting'>;
  score: number;
  mistakes: number;
  moves: number;
  /** The moves that the game refused, by type. */
  readonly wasted: Record<string, number>;
  lockedUntil?: Instant;
  marks?: RoomPlayer['marks'];
  /** The time with penalties, once they are done. */
  timeMs?: Ms;
  figures?: Figure[];
  /** Of one who left: 1 for the first to go. */
  leavingOrder?: number;
  place?: number;
  readonly computer?: Computer;
  /** The computer's plan, and the length of the table's log when it was made. */
  planned?: { step: number; plan: Plan | undefined };
}

/** Gives each entry its place. Those who tie share one. Those who left follow, the first to go last. */
export function placeEntries(entries: readonly Entry[], mode: Mode): void {
  const standings = entries.map((entry) => standingOf(entry, mode));
  standings.forEach(([rank, measure], index) => {
    const ahead = standings.filter(([other, its]) =>
      other === rank ? its < measure : other < rank,
    );
    entries[index].place = ahead.length + 1;
  });
}

/** Less is better, first by the one number and then by the other. */
function standingOf(entry: Entry, mode: Mode): [number, number] {
  const { status, score, timeMs = 0, leavingOrder = 0 } = entry;
  if (status === 'left') return [2, -leavingOrder];
  if (status === 'out') return [1, -score];
  return [0, mode === 'race' ? timeMs : -score];
}
