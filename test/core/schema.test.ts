import { readdirSync, readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { range } from '../../src/core/numbers.ts';
import { listOf, mapOf, parse, wholeNumber } from '../../src/core/schema.ts';
import { readPositions } from '../../src/games/mines/formats/position-text.ts';
import { readForeign } from '../../src/games/mines/formats/read-file.ts';
import { parseRecord } from '../../src/games/parse-record.ts';
import * as wire from '../../src/protocol/wire.ts';
import { minesRecord, setRecord } from '../support/records.ts';

const MANY = 130_000;
const many = (item: unknown, count = MANY) => Array(count).fill(item);
const manyKeys = (value: unknown) =>
  Object.fromEntries(range(MANY).map((key) => [`k${key}`, value]));

test.each([
  ['the wrong type', listOf(z.string()), many(0)],
  ['a failed check', listOf(wire.word), many('!')],
  ['a failed check within an item', listOf(z.object({ at: wire.instant })), many({ at: '' })],
  ['bad values', mapOf(z.string(), wholeNumber(0)), manyKeys(-1)],
  ['bad keys', mapOf(z.iso.date(), z.unknown()), manyKeys(0)],
])('any number of items with %s make one issue', (_, schema: z.ZodMiniType, data) => {
  expect(z.object({ data: schema }).safeParse({ data }).error?.issues).toHaveLength(1);
});

test('a list is measured before its items are read, and the first fault is named', () => {
  const list = listOf(wholeNumber(0)).check(z.maxLength(3));
  expect(() => parse(list, many(-1))).toThrow(/^over the limit of 3$/);
  expect(() => parse(list, [0, -1, 'a'])).toThrow('1: under the least of 0');
});

test('lists and maps have the same JSON Schema as those of zod', () => {
  const item = wholeNumber(0, 9);
  expect(z.toJSONSchema(listOf(item))).toEqual(z.toJSONSchema(z.array(item)));
  expect(z.toJSONSchema(mapOf(wire.word, item))).toEqual(z.toJSONSchema(z.record(wire.word, item)));
});

test("no schema uses zod's own lists or maps", () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' });
  const usesThem = (file: string) =>
    /\bz\.(array|record)\(/.test(readFileSync(`src/${file}`, 'utf8'));
  expect(files.filter((file) => /\.tsx?$/.test(file) && usesThem(file))).toEqual([]);
});

test.each([
  ['deal.mines: over the limit', { ...minesRecord(), deal: { kind: 'safe', mines: many(-1) } }],
  ['log.0.cell: under', { ...minesRecord(), log: many({ type: 'open', cell: -1, atMs: 0 }) }],
  ['log.0: expected object', { ...setRecord(), log: many(0) }],
  ['deal.cards: a card comes twice', { ...setRecord(), deal: { cards: many(0) } }],
  ['input.wasted.k0: under', { ...minesRecord(), input: { wasted: manyKeys(-1) } }],
  ['input.path.0.0: under', { ...minesRecord(), input: { wasted: {}, path: many([-1, 0, 0]) } }],
])('a record is refused with "%s"', (message, record) => {
  expect(() => parseRecord(record)).toThrow(message);
});

test('a position is refused at its first bad row', async () => {
  const text = JSON.stringify({ width: 1, height: 1, mines: 1, rows: many(0) });
  const positions = readPositions(Readable.from([{ number: 1, text }]));
  await expect(positions.next()).rejects.toThrow('line 1: rows.0: expected string');
});

test('a replay is refused once it has too many events', () => {
  const bytes = Buffer.from(`RawVF_Version: Rev5\n${'a\n'.repeat(2_100_000)}`);
  expect(() => readForeign('game.rawvf', bytes)).toThrow('it has over 2000000 events');
});
