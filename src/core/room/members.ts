import { plainText } from '../plain-text.ts';
import type { Person } from './events.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { Instant, Pace, PlayerId } from './types.ts';

/** Someone who has been in a room. One who leaves and returns is the same member. */
export interface Member {
  readonly id: PlayerId;
  /** A computer has none. */
  readonly person?: Person;
  readonly pace?: Pace;
  readonly isGuest: boolean;
  name: string;
  presence: 'here' | 'left' | 'removed';
  awaySince?: Instant;
  reactedAt?: Instant;
  wins: number;
  readonly answers: Answers;
}

/** The answers to a player's moves, by id. A late repeat may come from the round before. */
export class Answers {
  #current = new Map<string, string | null>();
  #previous = new Map<string, string | null>();

  get areTooMany(): boolean {
    return this.#current.size >= ROOM_LIMITS.moves;
  }

  to(id: string): string | null | undefined {
    return (this.#current.has(id) ? this.#current : this.#previous).get(id);
  }

  add(id: string, refusal: string | null): void {
    this.#current.set(id, refusal);
  }

  startRound(): void {
    this.#previous = this.#current;
    this.#current = new Map();
  }
}

export function hasAccount({ person, isGuest }: Member): boolean {
  return person !== undefined && !isGuest;
}

/** The name with a number after it, if another looks the same. Undefined if nothing of it shows. */
export function distinctName(asked: string, others: readonly Member[]): string | undefined {
  const letters = [...plainText(asked.replace(/\s+/g, ' ')).trim()];
  if (lookOf(letters.join('')) === '') return undefined;
  const taken = new Set(others.map(({ name }) => lookOf(name)));
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`;
    const stem = letters.slice(0, ROOM_LIMITS.nameLength - suffix.length).join('');
    const name = stem.trimEnd() + suffix;
    if (!taken.has(lookOf(name))) return name;
  }
}

function lookOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();
}
