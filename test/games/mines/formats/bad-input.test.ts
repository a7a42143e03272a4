import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minesFileFormats } from '../../../../src/games/mines/formats/read-file.ts';
import { analyze, readReplay, review } from '../../../../src/games/mines/index.ts';
import { readPasted } from '../../../../src/games/mines/pasted-position.ts';
import { rowsOf, tiled } from '../../../../src/games/mines/position.ts';
import { positionLink } from '../../../../src/games/mines/position-link.ts';
import { solve } from '../../../../src/games/mines/solver/odds.ts';
import { parseRecord } from '../../../../src/games/parse-record.ts';
import { drawGrid } from '../../../../src/ui/prompt/mines/grid.ts';
import { heatMap } from '../../../../src/ui/prompt/mines/heat-map.ts';
import { badFiles, badJson, runs, unlessRefused } from '../../../support/bad-input.ts';
import { minesRecord } from '../../../support/records.ts';
import { evfs, MBF, replays } from './fixtures.ts';

const REPLAYS = Object.fromEntries(replays());
const DEAL = { width: 3, height: 2, start: 0, rows: ['..*', '...'], deal: 'safe' };
const PRINTED_DEAL = '3x2x1, no-guess from column 1, row 1\n..*\n...';
const DISCORD = ':zero::one:||:bomb:||\n:zero::one:||:one:||';

test.each([
  ...replays().map(([name, bytes]) => [name, badFiles(bytes)]),
  ['an EVFS', badFiles(evfs([REPLAYS['v3.evf'], REPLAYS['v4.evf']]))],
  ['a record', badJson(minesRecord({ level: 'tiny' }))],
  ['an MBF', badFiles(MBF)],
  ['an MBF in hex', badFiles('04 03 00 02\n00 00 02 02\n')],
  ['a grid', badFiles('Mine\n4x2x2\n.*..\n...*\nGood luck.')],
  ['a deal', badFiles(PRINTED_DEAL)],
  ['a deal as JSON', badJson(DEAL)],
  ['a board link', badFiles('https://example.org/#/board?b=42&m=84')],
  ['a Discord board', badFiles(DISCORD)],
  ["the prompt's last board", badFiles('  1    X  [ 3] [ F]\n[ 5] [ 6] [ 7]   X\nFlags left: 1')],
])('%s, spoiled, gives a sound record or an InputError', async (_, files) => {
  const property = fc.asyncProperty(files, async (bytes) => {
    const record = await unlessRefused(() => readReplay(bytes));
    if (!record) return;
    expect(parseRecord(JSON.parse(JSON.stringify(record))).id).toBe(record.id);
    await unlessRefused(() => minesFileFormats.requestDeal(record));
    await unlessRefused(() => review(record));
  });
  await fc.assert(property, runs(80));
});

const POSITION = { width: 5, height: 3, mines: 4, rows: ['01F..', '01...', '01...'] };
const BOARD = tiled(POSITION);
const drawn = (columns: number) => [...drawGrid(BOARD, { columns }), 'Flags left: 3'].join('\n');
const picture = heatMap(BOARD, solve(BOARD).odds, { next: 2, colour: false });

test.each([
  ['text', badFiles(`A title\n5x3x4\n${POSITION.rows.join('\n')}\nA note`)],
  ['bare rows', badFiles('.1Fxx\n_1xxx')],
  ['emoji', badFiles('5x2x2\n0️⃣1️⃣🚩⬜⬜\n0️⃣1️⃣⬜⬜⬜')],
  ['JSON', badJson(POSITION)],
  ['an array of drills', badJson([{ position: POSITION }, DEAL])],
  ['a link', badFiles(positionLink(BOARD, 'https://example.org/'))],
  ['a deal', badFiles(PRINTED_DEAL)],
  ['a Discord board', badFiles(DISCORD)],
  ["the prompt's board", badFiles(drawn(80))],
  ["the prompt's narrow board", badFiles(drawn(20))],
  ['a picture of its odds', badFiles(['5x3x4', ...picture].join('\n'))],
])('a position as %s, spoiled, gives a sound one or an InputError', async (_, files) => {
  const property = fc.asyncProperty(files, async (bytes) => {
    const read = await unlessRefused(() => readPasted(bytes.toString()));
    if (!read) return;
    const { tiles, ...board } = read.position;
    const position = { ...board, rows: rowsOf(tiles, board.width) };
    expect(tiled(position)).toEqual(read.position);
    await unlessRefused(() => analyze(position).best);
  });
  await fc.assert(property, runs(80));
});
