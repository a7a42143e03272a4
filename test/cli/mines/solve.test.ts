import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readLines } from '../../../src/core/text.ts';
import {
  atLine,
  LONGEST_POSITION,
  readPositions,
} from '../../../src/games/mines/formats/position-text.ts';
import { analyze } from '../../../src/games/mines/solver/analyze.ts';
import { freshHome, run } from '../../support/command.ts';

const POSITION = { width: 4, height: 2, mines: 2, rows: ['1...', '11..'] };
const TEXT = '4x2x2\n1...\n11..\n';
const ANSWER = `${JSON.stringify(analyze(POSITION))}\n`;

const solve = (input: string, ...flags: string[]) => run(['solve', '-', ...flags], { input });

const WRITINGS = [
  ['text', TEXT],
  ['CRLF and a byte-order mark', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['blank lines', '\n4x2x2\n\n1...\n  \n11..'],
  ['other covered cells, in lower case', '4X2X2\n1.h?\n11Hf'],
  ['spaces between cells', '4 x 2 x 2\n1 . . .\n1\t1\t.\t.'],
  ['× in the header', '4×2×2\n1...\n11..'],
  ['JSON with other keys', JSON.stringify({ name: 'a "{" b', ...POSITION })],
  ['a code fence', ['```text', TEXT, '```'].join('\n')],
  ['indented JSON', JSON.stringify({ ...POSITION, source: { game: 1 } }, null, 2)],
];

/** As the command reads a file. A process for each way of writing one would show no more. */
async function positionsIn(text: string) {
  const lines = readLines(Readable.from([Buffer.from(text)]), LONGEST_POSITION);
  const found = await Readable.from(readPositions(lines)).toArray();
  return found.map(({ line, position }) => atLine(line, () => analyze(position)));
}

test.each(WRITINGS)('it reads %s', async (_, input) => {
  const { probabilities, safe, mines } = analyze(POSITION);
  expect(await positionsIn(input)).toMatchObject([{ probabilities, safe, mines, exact: true }]);
});

test('it gives the steps that prove its move, and none for a guess', async () => {
  const input = '5x1x2\n1F1..\n2x2x1\n1.\n..\n';
  const lines = (await solve(input, '--json')).stdout.trim().split('\n');
  const [proved, guessed] = lines.map((line) => JSON.parse(line).steps);
  expect(proved).toEqual([
    { technique: 'all-mines', clues: [0], safe: [], mines: [1], text: expect.any(String) },
    { technique: 'all-safe', clues: [2], safe: [3], mines: [], text: expect.any(String) },
  ]);
  expect(guessed).toEqual([]);
  expect((await solve(input)).stdout).toMatch(/\nAll mines: The 1 at .*\nAll safe: The 1 at /);
});

test('--mines stands in for the header', async () => {
  expect((await solve('1...\n11..', '--json', '--mines', '2')).stdout).toBe(ANSWER);
});

test('a file may hold several positions', async () => {
  const file = join(freshHome(), 'positions.txt');
  writeFileSync(file, `${JSON.stringify(POSITION)}\n${TEXT}${TEXT}`);
  expect((await run(['solve', file, '--json'])).stdout).toBe(ANSWER.repeat(3));
});

test('it draws the chances, with the next move and its reason', async () => {
  const { stdout } = await solve(TEXT);
  expect(stdout).toMatch(/1 \[\*\*\].ok.\[50\]/);
  expect(stdout).toContain('>ok<');
  expect(stdout).toContain(analyze(POSITION).steps[0].text);
});

test.each([
  ['4x2x2\n1...\n\n11.', 'line 4: it has 3 cells, not 4'],
  ['4x2x2\n1...\n11.z', /line 3: .z. is not a cell/],
  ['4x2x2\n1...', /line 1: .*not 2/],
  [`${TEXT}....`, 'line 4: there are more than 2 rows'],
  ['1...\n11..', '--mines'],
  ['2x2x1\n4.\n..', 'the 4 at column 1, row 1 cannot hold'],
  ['{"width":4,', 'line 1'],
])('%j is no position', async (input, message) => {
  await expect(positionsIn(input)).rejects.toThrow(message);
});

test.each([
  ['4x2x7\n1...\n11..', 'the count of 7 mines cannot hold'],
  ['\n', 'no position'],
])('%j is refused, with the cause', async (input, message) => {
  const { code, stdout, stderr } = await solve(input);
  expect(code).not.toBe(0);
  expect(stdout).toBe('');
  expect(stderr).toMatch(message);
});
