import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/core/numbers.ts';
import { readForeign } from '../../../../src/games/mines/formats/read-file.ts';
import { writeForeign } from '../../../../src/games/mines/formats/write-file.ts';
import { reviewMines } from '../../../../src/games/mines/review/review.ts';
import { MAX_GAME_BYTES } from '../../../../src/games/record-file.ts';
import { readGameFile } from '../../../../src/history/game-files.ts';
import { unlessRefused } from '../../../support/bad-input.ts';
import { minesRecord } from '../../../support/records.ts';
import { describeWithSamples, readSample } from '../../../support/samples.ts';
import { FIGURES, MBF, rawvfText, replays } from './fixtures.ts';

const figuresOf = (name: string, bytes: Uint8Array) => reviewMines(readForeign(name, bytes)).data;

describe.each([...replays(), ['board.mbf', MBF]])('%s', (name, bytes) => {
  const figures = name === 'board.mbf' ? { width: 4, height: 3, mines: 2, bbbv: 3 } : FIGURES;

  test('gives its game under any name', () => {
    for (const alias of [name, name.toUpperCase(), 'wrong.rmv', 'wrong.evf', 'none']) {
      expect(figuresOf(alias, bytes)).toMatchObject(figures);
    }
  });

  test('cut off anywhere, it is refused or has lost nothing of the game', async () => {
    for (const length of range(bytes.length)) {
      // An old MVF begins with the very bytes of an MBF.
      if (name === '096.mvf' && length === MBF.length) continue;
      const read = await unlessRefused(() => readForeign(name, bytes.subarray(0, length)));
      if (read) expect(reviewMines(read).data, `${length} bytes`).toMatchObject(figures);
    }
  });
});

test.each([
  ['UTF-8', 'Zo\xc3\xab', 'Zoë'],
  ['GBK', '\xcd\xe6\xbc\xd2', '玩家'],
  ['Latin-1', 'Ren\xe9e', 'Renée'],
  ['escapes', 'a\x1b[2J\x07b', 'a[2Jb'],
])('a name in %s is read as plain text', (_, written, name) => {
  for (const [file, bytes] of replays(written))
    expect(readForeign(file, bytes).source.player, file).toBe(name);
});

test.each([
  ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  [
    'CRLF, a mark and blank lines',
    (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n\r\n')}`),
  ],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['capitals', (text) => Buffer.from(text.toUpperCase())],
])('text with %s reads like a clean one', (_, save) => {
  for (const text of [rawvfText(), '04 03 00 02\n00 00 02 02\n']) {
    expect(readForeign('a.txt', save(text)).id).toBe(readForeign('a.txt', Buffer.from(text)).id);
  }
});

test.each([
  ['a.avf', new Uint8Array(), /empty/],
  ['a.avf', new Uint8Array(MAX_GAME_BYTES + 1), /16 MB/],
  ['photo.png', Buffer.from('\x89PNG\r\n\x1a\n and so on'), /no replay or board/],
  ['a.avf', replays()[0][1].subarray(0, 120), /AVF: it is cut short/],
  ['a.txt', Buffer.from(`Mode: Cheat\n${rawvfText()}`), /changes the rules/],
  ['a.mbf', Uint8Array.from([4, 3, 0, 1, 4, 0]), /off its board/],
])('%s is refused with its cause', async (name, bytes, cause) => {
  await expect(readGameFile(name, bytes)).rejects.toThrow(cause);
});

test('our own game, written as RAWVF and MBF, reads back the same', () => {
  const record = minesRecord({ outcome: 'lost' });
  const cell = record.deal.mines[1];
  const marks = ['flag', 'unflag', 'flag', 'question', 'unflag'].map((type) => ({
    type,
    cell,
    atMs: 0,
  }));
  const own = {
    ...record,
    log: [...marks, ...record.log],
    input: { wasted: { open: 2, flag: 1, chord: 3 } },
  };
  expect(readForeign('a', Buffer.from(writeForeign(own, 'rawvf')))).toMatchObject({
    log: own.log,
    input: own.input,
  });
  for (const format of ['mbf', 'hex'] as const) {
    expect(readForeign('a', Buffer.from(writeForeign(own, format))).deal.mines).toEqual(
      own.deal.mines,
    );
  }
});

describeWithSamples("real players' files", () => {
  test('every replay gives its figures, and keeps them through RAWVF', () => {
    const samples = Object.entries(JSON.parse(readSample('replays', 'expected.json').toString()));
    expect(samples).toHaveLength(28);
    for (const [
      name,
      { from, program, note, unconfirmed, otherToolsGive, ...figures },
    ] of samples) {
      const bytes = readSample('replays', name);
      expect(figuresOf('unnamed', bytes), name).toMatchObject(figures);
      const written = Buffer.from(writeForeign(readForeign(name, bytes), 'rawvf'));
      expect(figuresOf('unnamed', written), `${name} as RAWVF`).toMatchObject(figures);
    }
  });

  test.each([
    ['beginner', { width: 8, height: 8, mines: 10, bbbv: 28, gzini: 12, hzini: 14 }],
    ['tall', { width: 8, height: 30, mines: 30, bbbv: 47 }],
  ])('the board %s', (name, figures) => {
    for (const file of [`${name}.mbf`, `${name}-hex.txt`]) {
      expect(figuresOf(file, readSample('boards', file))).toMatchObject(figures);
    }
  });
});
