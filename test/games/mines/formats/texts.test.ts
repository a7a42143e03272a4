import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { readLines } from '../../../../src/core/text.ts';
import { dateFrom } from '../../../../src/games/mines/formats/dates.ts';
import { readPositions } from '../../../../src/games/mines/formats/position-text.ts';
import { minesFileFormats, readForeign } from '../../../../src/games/mines/formats/read-file.ts';
import { tiled } from '../../../../src/games/mines/position.ts';
import { positionLink } from '../../../../src/games/mines/position-link.ts';
import { solve } from '../../../../src/games/mines/solver/odds.ts';
import { summarize } from '../../../../src/games/summary.ts';
import { drawGrid } from '../../../../src/ui/prompt/mines/grid.ts';
import { heatMap } from '../../../../src/ui/prompt/mines/heat-map.ts';
import { rawvfText } from './fixtures.ts';

async function positionsIn(text: string, mines?: number) {
  const lines = readLines(Readable.from([Buffer.from(text)]), 1e6);
  const found = await Readable.from(readPositions(lines, mines)).toArray();
  return found.map(({ position }) => position);
}

const read = (text: string, encoding: BufferEncoding = 'utf8') =>
  readForeign('file.txt', Buffer.from(text, encoding));

describe('a position', () => {
  const POSITION = { width: 5, height: 2, mines: 2, rows: ['01F..', '01...'] };

  test.each([
    ['a note below', '5x2x2\n01F..\n01...\nSaved by Ana'],
    ['a title above', 'Was there a move?\n5x2x2\n01F..\n01...'],
    ['stars', '5x2x2\n01*..\n01...'],
    ['M', '5x2x2\n_1m..\n_1...'],
    ['emoji', '5x2x2\n0️⃣1️⃣🚩⬜⬜\n0️⃣1️⃣⬜⬜⬜'],
    ['x for covered', '5x2x2\n.1Fxx\n_1xxx'],
    ['# for covered', '5x2x2\n.1F##\n.1###'],
    ["a spreadsheet's cells", '5x2x2,,,,\n0,1,F,.,.\n,,,,\n0,1,.,.,.'],
    ['a JSON array', JSON.stringify([POSITION], null, 2)],
    ['a drill', JSON.stringify({ id: 'a', position: POSITION })],
    ['a link', positionLink(tiled(POSITION), 'https://example.org/')],
  ])('is read with %s', async (_, text) => {
    expect(await positionsIn(text)).toEqual([POSITION]);
  });

  test('may have a row that looks like a heading', async () => {
    expect(await positionsIn('5x2x2\n1x2x1\n1*2*1')).toMatchObject([{ rows: ['1.2.1', '1F2F1'] }]);
  });

  test.each([
    ['2x2x1\n⬜⬛\n1⬜', 'which of ⬜ and ⬛ is covered'],
    ['[{"width":1}]', 'item 1: height: missing'],
    ['01...\n01..z', /line 2: .z. is not a cell/],
  ])('%j is refused', async (text, message) => {
    await expect(positionsIn(text, 1)).rejects.toThrow(message);
  });

  test.each([
    '3x2x1, no-guess from column 1, row 1\n..*\n...',
    '3x2x1, no-guess from column 1, row 1\n..*\n...'.replaceAll(' ', '\u00a0'),
    '{"width":3,"height":2,"start":0,"rows":["..*","..."],"deal":"safe"}',
    ':zero::one:||:bomb:||\n:zero::one:||:one:||',
  ])('is what a player sees of %j', async (text) => {
    const rows = ['01.', '01.'];
    expect(await positionsIn(text)).toEqual([{ width: 3, height: 2, mines: 1, rows }]);
  });

  const rows = ['01F', '01.', '01.'].map((row) => row.padEnd(45, '.'));
  const wide = { width: 45, height: 3, mines: 9, rows };

  test.each([1000, 150, 100, 40])(
    "is read from the prompt's board in %i columns",
    async (columns) => {
      const marks = new Map([
        [1, { role: 'clue', letter: 'A' }],
        [47, { role: 'safe' }],
      ] as const);
      const lines = [
        'Welcome',
        ...drawGrid(tiled(wide), { columns, marks }),
        'Flags left: 8',
        '> 5',
      ];
      expect(await positionsIn(lines.join('\n'))).toEqual([wide]);
    },
  );

  test('is read from a picture of its odds', async () => {
    const position = { ...wide, rows: ['01.', '01.', '01.'].map((row) => row.padEnd(45, '.')) };
    const picture = heatMap(tiled(position), solve(tiled(position)).odds, {
      next: 2,
      colour: true,
    });
    expect(await positionsIn(['45x3x9', ...picture, 'A proof.'].join('\n'))).toEqual([position]);
  });
});

describe('a board', () => {
  test.each([
    ['a grid', '.*..\n...*'],
    ['a title and a note', 'Mine\n. * . .\n. . . *\nGood luck.'],
    ['colours', '\x1b[1m.*..\x1b[0m\n...*'],
    ['digits', '1*21\n112*'],
    ['a link', 'https://example.org/#/board?b=42&m=84'],
    ['names of emoji', '||:one:||||:bomb:||||:two:||||:one:||\n||:one:||:one:||:two:||||:boom:||'],
    ['emoji', '||1️⃣|| ||💣|| ||2️⃣|| ||1️⃣||\n||1️⃣|| ||1️⃣|| ||2️⃣|| ||💥||'],
    ["the prompt's last board", '  1    X  [ 3] [ F]\n[ 5] [ 6] [ 7]   X\nFlags left: 1'],
  ])('is read from %s', (_, text) => {
    const { options, deal } = read(text);
    expect([options.width, options.height, deal?.mines]).toEqual([4, 2, [1, 7]]);
  });

  test.each([
    '3x2x1, no-guess from column 1, row 2\n..*\n...\n\n3x2x1, no-guess from column 1, row 1\n...\n..*',
    '{"start":3,"rows":["..*","..."]}\n{"start":0,"rows":["...","..*"]}',
  ])('keeps the first cell of %j, also in an address', (text) => {
    const record = read(minesFileFormats.dealAsText(read(text)) ?? '');
    expect(minesFileFormats.requestDeal(record)).toMatchObject({
      start: 3,
      laid: { deal: { mines: [2] } },
    });
  });

  test.each([
    ['.*..\n..*', 'row 2 has 3 cells, not 4'],
    ['.*..\n.o.*', /row 2: .o. is not/],
    ['4x3x2\n.*..\n...*', 'its heading says 4x3x2'],
    ['https://example.org/?b=1&m=84', 'cut short'],
  ])('%j is refused', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

test.each([
  ['1700000000', new Date(1.7e12)],
  ['1700000000000', new Date(1.7e12)],
  ['1700000000000000', new Date(1.7e12)],
  ['3.4.2018.19:45:57:5503', new Date(2018, 3, 3, 19, 45, 57)],
  ['03/04/2018', undefined],
])('the date %s', (text, date) => {
  expect(dateFrom(text)).toEqual(date);
});

test.each([
  ['Bo\xa3\xa8X\xa3\xa9', 'Bo（X）'],
  ['\xcd\xf5', '王'],
  ['J\xe4\xe4skel', 'Jääskel'],
])('the name %j is %s', (bytes, name) => {
  expect(read(rawvfText(bytes), 'latin1').source?.player).toBe(name);
});

test('an opening sweeps wrong flags away, if only then the game ends', () => {
  const clicks = [
    '0 lc (8 8)',
    '0 lr (8 8)',
    '1 rc (56 8)',
    '1 rr (56 8)',
    '1 rc (72 8)',
    '1 rr (72 8)',
  ];
  const events = [...clicks, '3 lc (88 8)', '3 lr (88 8)'];
  const text = ['Width: 6', 'Height: 1', 'Board:', '0*0000', ...events].join('\n');
  expect(summarize(read(text)).summary).toMatchObject({ outcome: 'won', timeMs: 3000 });
});
