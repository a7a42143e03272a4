import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { asidePath } from '../history/sqlite/file-names.ts';
import { warn } from './output.ts';

/** Moves the file that an export is about to replace, unless the export holds every line of it. */
export async function setAsideIfLost(earlier: string, draft: string): Promise<void> {
  if (!existsSync(earlier) || (await holdsAllOf(draft, earlier))) return;
  const aside = asidePath(earlier, 'replaced');
  await rename(earlier, aside);
  warn(`The earlier file held something that this export does not, so it is kept as ${aside}.`);
}

async function holdsAllOf(path: string, other: string): Promise<boolean> {
  const held = new Set<string>();
  for await (const digest of lineDigests(path)) held.add(digest);
  for await (const digest of lineDigests(other)) if (!held.has(digest)) return false;
  return true;
}

/** Digests, since an export can be larger than the memory. */
async function* lineDigests(path: string): AsyncGenerator<string> {
  const file = await open(path);
  try {
    for await (const line of file.readLines())
      if (line) yield createHash('sha256').update(line).digest('base64');
  } finally {
    await file.close();
  }
}
