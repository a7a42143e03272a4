import { readJson } from '../../../core/schema.ts';
import { type Bookmark, bookmarkSchema } from '../../../learn/bookmark.ts';
import type { PracticeRequest } from '../../../learn/learner.ts';
import { keepInTab, keptInTab } from '../storage/tab.ts';
import { addressOfPractice } from './addresses.ts';

// The history keeps no bookmark for a round of drills, so the tab does, for a reload and Back.

export function keepRound(request: PracticeRequest, bookmark: Bookmark): void {
  if (request.kind === 'drills') keepInTab(addressOfPractice(request), JSON.stringify(bookmark));
}

export function keptRound(request: PracticeRequest): Bookmark | undefined {
  return bookmarkSchema.safeParse(readJson(keptInTab(addressOfPractice(request)))).data;
}
