import * as z from 'zod/mini';
import { listOf, readJson } from '../../../core/schema.ts';
import { GAME_IDS } from '../../../games/registry.ts';
import type { PracticeRequest } from '../../../learn/learner.ts';
import type { Practice } from '../../../learn/practice.ts';
import { keepInTab, keptInTab } from '../storage/tab.ts';
import { addressOfPractice } from './addresses.ts';

// A practice that is over has no bookmark, so the tab keeps its result, for a reload and Back.

const keptSchema = z.object({
  title: z.string(),
  result: z.object({
    headline: z.string(),
    figures: listOf(z.object({ label: z.string(), value: z.string() })),
    nextLesson: z.optional(z.object({ id: z.string(), title: z.string() })),
    playNext: z.optional(z.object({ game: z.enum(GAME_IDS), level: z.string() })),
  }),
});

const nameOf = (request: PracticeRequest) => `result ${addressOfPractice(request)}`;

/** A practice that is under way has none, and so puts the last one away. */
export function keepResult(request: PracticeRequest, { title, result }: Practice): void {
  keepInTab(nameOf(request), JSON.stringify({ title, result }));
}

export function keptResult(request: PracticeRequest) {
  return keptSchema.safeParse(readJson(keptInTab(nameOf(request)))).data;
}
