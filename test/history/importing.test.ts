import { Readable } from 'node:stream';
import { constants, deflateRawSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readForeign } from '../../src/games/mines/formats/read-file.ts';
import { writeForeign } from '../../src/games/mines/formats/write-file.ts';
import { readReplay } from '../../src/games/mines/index.ts';
import { summarize } from '../../src/games/summary.ts';
import { allSummaries } from '../../src/history/history.ts';
import { type FileSource, Importer } from '../../src/history/importer.ts';
import { evfs, MBF, rawvfText, replays } from '../games/mines/formats/fixtures.ts';
import { MemoryHistory } from '../support/memory-history.ts';
import { minesRecord } from '../support/records.ts';
import { describeWithSamples, readSample } from '../support/samples.ts';

type Files = Record<string, Uint8Array | string>;

const REPLAYS = Object.fromEntries(replays());
const AVF = REPLAYS['game.avf'];
const SLOWER = rawvfText('Bo').replaceAll('3.25', '3.75');

async function imported(
  files: Files,
  source: FileSource = 'folder',
  history = new MemoryHistory(),
) {
  const warnings: string[] = [];
  const importer = new Importer(history, (line) => warnings.push(line));
  for (const [name, content] of Object.entries(files))
    await importer.addFile(name, Readable.from([Buffer.from(content)]), source);
  return { outcome: await importer.finish(), warnings, names: [...importer.names], history };
}

test('one game in every format is one game, and another try is another', async () => {
  const otherMoves = rawvfText().replace('3.00 lc', '2.90 lc (24 40)\n2.90 lr (24 40)\n3.00 lc');
  const withoutChord = otherMoves
    .replace(/2\.[56]\d .*\n/g, '')
    .replace('3.00 lc', '2.95 lc (8 40)\n2.95 lr (8 40)\n2.97 lc (8 24)\n2.97 lr (8 24)\n3.00 lc');
  expect(await imported({ ...REPLAYS, slower: SLOWER, withoutChord })).toMatchObject({
    outcome: 'Imported 3 games, 12 already here.',
    names: [
      ['Ana', 14],
      ['Bo', 1],
    ],
  });
});

test('a game that is stored already is known in another format, and once converted', async () => {
  const history = new MemoryHistory();
  const record = readForeign('game.avf', AVF);
  await history.add([summarize({ ...record, origin: 'fresh', source: undefined })]);
  const files = {
    rounded: rawvfText().replaceAll('3.25', '3.258'),
    ours: writeForeign(record, 'rawvf'),
  };
  expect((await imported(files, 'named', history)).outcome).toBe(
    'Imported 0 games, 2 already here.',
  );
});

test('a replay whose bytes spell JSON is a replay', async () => {
  const bytes = Buffer.from(AVF);
  const spelled = Buffer.concat([
    bytes.subarray(0, 14),
    Buffer.from('\n{"format":1,"id":'),
    bytes.subarray(14),
  ]);
  expect((await imported({ 'game.avf': spelled })).outcome).toBe('Imported 1 game.');
});

const OTHER_FILES = {
  'notes.txt': 'My best games\nBoard:\nthe blue one',
  'expected.json': '{\n "game.avf": {"timeMs": 1}\n}',
  'picture.png': Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0),
  'sum.txt': 'd41d8cd98f00b204e9800998ecf8427e',
  'empty.txt': '',
  'puzzle.mbf': MBF,
  'letter.docx': zipSync({ 'text.xml': Buffer.from('<a/>') }),
};

test("a folder's other files are passed over, but not a broken replay", async () => {
  expect(await imported({ ...OTHER_FILES, 'cut.avf': AVF.subarray(0, 99) })).toMatchObject({
    outcome: 'Imported 0 games, 7 other files passed over, 1 unreadable.',
    warnings: ['cut.avf: it cannot be read as AVF: it is cut short.'],
  });
});

test('a named file that holds no game gets one line', async () => {
  const { 'letter.docx': _, ...files } = { ...OTHER_FILES, 'bad.jsonl': '{"a":1}\n'.repeat(99) };
  expect((await imported(files, 'named')).warnings).toHaveLength(Object.keys(files).length);
});

test.each([0, 2])('a record with an indent of %i is read within a code fence', async (indent) => {
  const record = minesRecord();
  const pasted = `\`\`\`json\n${JSON.stringify(record, null, indent)}\n\`\`\`\n`;
  expect((await imported({ 'game.txt': pasted }, 'named')).outcome).toBe('Imported 1 game.');
  expect(readReplay(Buffer.from(pasted)).id).toBe(record.id);
});

test.each([0, 2])('an array of records with an indent of %i is called one', async (indent) => {
  const array = JSON.stringify([minesRecord()], null, indent);
  expect((await imported({ 'games.json': array }, 'named')).warnings).toEqual([
    'games.json: it is a JSON array, and an export has one record a line.',
  ]);
});

const ZIP = zipSync({
  'old/game.avf': AVF,
  '__MACOSX/old/._game.avf': MBF,
  'notes.txt': Buffer.from('Notes'),
  'slower.rawvf': [Buffer.from(SLOWER), { level: 0 }],
});

test('a zip imports like a folder', async () => {
  expect((await imported({ 'games.zip': ZIP }, 'named')).outcome).toBe(
    'Imported 2 games, 1 other file passed over.',
  );
});

test('a zip that is cut short gets one line, and its whole files are kept', async () => {
  const cut = ZIP.subarray(0, Buffer.from(ZIP).indexOf('Board:'));
  expect(await imported({ 'games.zip': cut })).toMatchObject({
    outcome: 'Imported 1 game, 1 other file passed over, 1 unreadable.',
    warnings: ['games.zip: the zip is damaged or cut short.'],
  });
});

const METHOD_AT = 8;
const DEFLATED = 8;

test('a zip that grows without end, or holds a zip, is refused', async () => {
  // One megabyte is packed and then repeated, since packing them all takes seconds.
  const megabyte = deflateRawSync(new Uint8Array(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat([...Array(80).fill(megabyte), deflateRawSync('')]);
  const bomb = zipSync({ 'zeros.bin': packed }, { level: 0 });
  bomb[METHOD_AT] = DEFLATED;
  const { warnings } = await imported({
    'bomb.zip': bomb,
    'outer.zip': zipSync({ 'in.zip': ZIP }),
  });
  expect(warnings).toEqual([
    'bomb.zip: the zip unpacks to over 100 times its size.',
    'outer.zip/in.zip: it is a zip within a zip: unpack it first.',
  ]);
});

test('an EVFS gives each of its replays', async () => {
  const sitting = evfs([REPLAYS['v3.evf'], REPLAYS['v4.evf']]);
  expect((await imported({ sitting })).outcome).toBe('Imported 1 game, 1 already here.');
  expect(readReplay(sitting)).toEqual(readReplay(REPLAYS['v3.evf']));
  expect(await imported({ 'cut.evfs': sitting.subarray(0, -9) })).toMatchObject({
    outcome: 'Imported 1 game, 1 unreadable.',
    warnings: ['cut.evfs: it is cut short.'],
  });
});

describeWithSamples("a real player's archive", () => {
  test('is read whole, with its times, 3BV and dates', async () => {
    const expected: Record<string, { timeMs: number; bbbv: number }> = JSON.parse(
      `${readSample('archive', 'expected.json')}`,
    );
    const names = [...Object.keys(expected), 'expected.json', 'LICENSE.txt'];
    const files = Object.fromEntries(names.map((name) => [name, readSample('archive', name)]));
    const { outcome, history } = await imported(files);
    expect(outcome).toBe('Imported 100 games, 2 other files passed over.');
    const games = await Readable.from(allSummaries(history)).toArray();
    expect(games.map(({ timeMs, measures }) => `${timeMs} ${measures.bbbv}`).sort()).toEqual(
      Object.values(expected)
        .map(({ timeMs, bbbv }) => `${timeMs} ${bbbv}`)
        .sort(),
    );
    expect(games.filter(({ startedAt }) => startedAt < '2000')).toEqual([]);
  });
});
