import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { boardFrom } from '../../src/cli/mines/flags.ts';
import { run } from '../support/command.ts';

test('--version prints the version alone', async () => {
  expect(await run(['--version'])).toEqual({
    code: 0,
    stdout: `${manifest.version}\n`,
    stderr: '',
  });
});

test.each([
  ['--help', ['mines', 'set', '--version']],
  ['mines --help', ['--level', 'expert', '--size', '--mines', '--deal', '--seed', '--debug']],
  ['set --help', ['--level', 'puzzle', '--seed', '--prompt']],
])('%s names what can be asked for', async (line, words) => {
  const { code, stdout, stderr } = await run(line.split(' '));
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  for (const word of words) expect(stdout).toContain(word);
});

test.each([
  ['mines --level nightmare', /nightmare.*easy/],
  ['set --level expert', /expert.*untimed/],
  ['mines --level', /--level/],
  ['mines --size 3x3 --mines 9', /at most 8 mines/],
  ['mines --level easy --size 9x9 --mines 5', /--level.*--size/],
  ['mines --deal crooked', /crooked/],
  ['mines --levle easy', /--levle/],
  ['chess', /chess/],
])('%s gets one line and exit code 2', async (line, cause) => {
  const { code, stdout, stderr } = await run(line.split(' '));
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^deduce: .+\n$/);
  expect(stderr).toMatch(cause);
});

test.each([
  [{ size: '3x3', mines: '0' }, /at least 1 mine/],
  [{ size: '3x3', mines: 'some' }, /whole number/],
  [{ size: '256x10', mines: '5' }, /255/],
  [{ size: 'big', mines: '5' }, /WIDTHxHEIGHT/],
  [{ size: '9x9' }, /--mines/],
  [{ size: '4x4', mines: '10', deal: 'opening' }, /at most 7 mines/],
])('%j names no board', (flags, cause) => {
  expect(() => boardFrom(flags)).toThrow(cause);
});
