import * as z from 'zod/mini';
import { gameTime, listOf } from '../core/schema.ts';
import type { History } from '../history/history.ts';

export const bookmarkSchema = z.object({
  seed: z.string(),
  answers: listOf(z.object({ isRight: z.boolean(), timeMs: gameTime })),
  elapsedMs: gameTime,
});

/** Where a practice was left, so that leaving it by a slip costs nothing. */
export type Bookmark = z.output<typeof bookmarkSchema>;
export type Answer = Bookmark['answers'][number];

const keyOf = (name: string) => `learn.bookmark.${name}`;

export function bookmarkIn(preferences: Record<string, unknown>, name: string) {
  return bookmarkSchema.safeParse(preferences[keyOf(name)]).data;
}

export function keepBookmark(history: History, name: string, bookmark: Bookmark | null) {
  return history.setPreferences({ [keyOf(name)]: bookmark });
}

export function countRight(answers: readonly Answer[]): number {
  return answers.filter(({ isRight }) => isRight).length;
}
