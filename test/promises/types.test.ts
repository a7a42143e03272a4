// Programs written against each release's types, which both make and read each of them.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { fixturesOf } from './fixtures.ts';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

test('the released programs compile against the built package', () => {
  // The latest project takes in the earlier ones.
  const flags = ['--project', fixturesOf('format-2').fixture('program'), '--skipDefaultLibCheck'];
  const { status, stdout } = spawnSync(process.execPath, [TSC, ...flags]);
  expect(`${stdout}`).toBe('');
  expect(status).toBe(0);
});

const parts = ['format-1', 'format-2'].flatMap((format) => {
  const reports = fixturesOf(format).frozenJson('program/reports.json');
  return Object.entries(reports).map(([part, expected]) => [format, part, expected]);
});

test.each(parts)('in %s the part %s gives the same results', async (format, part, expected) => {
  const { report } = await import(fixturesOf(format).fixture(`program/${part}.ts`));
  const results = await report();
  expect(results).toMatchObject(expected);
  // Its clock is its own, so here even the times are held to the byte.
  expect(JSON.stringify(results.record)).toBe(JSON.stringify(expected.record));
});
