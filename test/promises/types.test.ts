// A program written against the first release's types, which both makes and reads each of them.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { fixture, frozenJson } from './fixtures.ts';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

test('a released program compiles against the built package', () => {
  const flags = ['--project', fixture('program'), '--skipDefaultLibCheck'];
  const { status, stdout } = spawnSync(process.execPath, [TSC, ...flags]);
  expect(`${stdout}`).toBe('');
  expect(status).toBe(0);
});

test.each(Object.entries(frozenJson('program/reports.json')))(
  'its part %s gives the same results',
  async (part, expected) => {
    const { report } = await import(fixture(`program/${part}.ts`));
    const results = await report();
    expect(results).toMatchObject(expected);
    // Its clock is its own, so here even the times are held to the byte.
    expect(JSON.stringify(results.record)).toBe(JSON.stringify(expected.record));
  },
);
