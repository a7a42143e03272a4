import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';

const FOLDER = process.env.DEDUCE_SAMPLES;

/**
 * A suite that reads the samples, which are not part of the project. It is skipped only when
 * DEDUCE_SAMPLES is unset: a folder that is named but incomplete is a failure.
 */
export function describeWithSamples(name: string, suite: () => void): void {
  describe(name, () => {
    if (FOLDER) return suite();
    const notice = `Skipped "${name}": set DEDUCE_SAMPLES to the folder of sample files.`;
    test('needs the samples', ({ skip }) => {
      process.stderr.write(`${notice}\n`);
      skip(notice);
    });
  });
}

export function samplePath(...parts: string[]): string {
  const path = join(FOLDER ?? '', ...parts);
  if (!FOLDER || !existsSync(path)) throw new Error(`DEDUCE_SAMPLES does not hold ${path}`);
  return path;
}

export function readSample(...parts: string[]): Buffer {
  return readFileSync(samplePath(...parts));
}
