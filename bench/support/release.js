import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { importBundled } from './bundled.js';

/** The commit of release 0.1.0. */
export const RELEASE = 'cdd1d6a';

const FOLDER = resolve('node_modules/.cache/deduce-release');

/** Loads one of the release's source files from git. Undefined if the clone is too shallow for it. */
export async function importFromRelease(path) {
  const archive = spawnSync('git', ['archive', RELEASE, 'src'], { maxBuffer: 1 << 26 });
  if (archive.status !== 0) return undefined;
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('tar', ['-x', '-C', FOLDER], { input: archive.stdout });
  return importBundled(pathToFileURL(resolve(FOLDER, path)));
}
