import { expect, test, vi } from 'vitest';
import type { Tiled } from '../../../src/games/mines/position.ts';
import { positionLink, readPositionLink } from '../../../src/games/mines/position-link.ts';
import { findingsOf } from '../../../src/games/mines/solver/findings.ts';
import { AnalysisControls } from '../../../src/ui/shared/mines/analysis-controls.ts';
import { linkToMoment } from '../../../src/ui/shared/mines/replay-position.ts';
import { Playback } from '../../../src/ui/shared/playback.ts';
import { hardGame } from '../../support/hard-games.ts';
import { localPlayer } from '../../support/players.ts';

const ONE_TWO_ONE = '5x2x2\n.....\n11211';

function open(
  solver = async (position: Tiled) => findingsOf(position),
  { player } = localPlayer(),
) {
  return new AnalysisControls(player, solver, () => undefined);
}

async function analyzed(text: string) {
  const controls = open();
  await controls.load(text);
  await vi.waitUntil(() => controls.findings, { timeout: 20_000 });
  return controls;
}

test('a pasted position gets its odds, a move and a proof', async () => {
  const controls = await analyzed(ONE_TWO_ONE);
  expect(controls.verdict).toMatch(/^There is a move: column [135], row 1 is safe. In all, 3/);
  expect([0, 1].map((cell) => controls.odds?.chanceAt(cell))).toEqual([0, 1]);
  controls.run('hint');
  controls.run('hint');
  expect(controls.page?.kind).toBe('step');
});

test.each([
  ['2x2x1\n..\n11', /^No cell is provably safe.*50%/, undefined],
  ['5x2x2\nF....\n11211', /the flag at column 1, row 1 is wrong/, undefined],
  ['2x1x1\n1.', /Every safe cell is open/, undefined],
  ['5x2x4\n.....\n11211', /impossible: the count of 4 mines/, undefined],
  ['5x2x2\n.....\n81211', /impossible: the 8 at column 1, row 2/, 5],
  ['3x3x1\n111\n1.0\n111', /impossible: the 0 at column 3, row 2/, 5],
  ['3x3x1\n111\n1.1\n110', /impossible: the 0 at column 3, row 3/, 8],
])('%j is judged', async (text, verdict, fault) => {
  const controls = await analyzed(text);
  expect(controls.verdict).toMatch(verdict);
  expect(controls.findings?.fault).toBe(fault);
});

test('a missing mine count is assumed aloud, until it is set', async () => {
  const controls = open();
  await controls.load('.....\n11211');
  expect(controls.caveat).toContain('assumes 2 mines');
  controls.run('moreMines');
  expect([controls.position.mines, controls.caveat]).toEqual([3, '']);
});

test.each(['', 'my best game', '#/analysis?board=5x2x2&rows=HHHHH-11', '.'.repeat(5_000_000)])(
  'bad text %# is refused, and the drawing stays',
  async (text) => {
    const controls = open();
    await controls.load(ONE_TWO_ONE);
    await controls.load(text);
    expect(controls.problem).toMatch(/^That cannot be read: \w/);
    expect(controls.position.tiles).toBe('.....11211');
  },
);

test('typing, a drag, a new size, a paste and clearing are each one undo', async () => {
  const controls = open();
  const seen = [controls.position];
  for (const change of [
    () => controls.run('number', '3'),
    () => {
      controls.press('right', 1);
      for (const cell of [2, -1, 9]) controls.hover(cell);
      controls.release();
      controls.hover(10);
    },
    () => controls.resize({ width: 2, height: 2, mines: 3 }),
    () => controls.load(ONE_TWO_ONE),
    () => controls.run('clear'),
  ]) {
    await change();
    seen.push(controls.position);
  }
  expect(seen[3].tiles).toBe('3FF.');
  for (const earlier of seen.slice(0, -1).reverse()) {
    controls.run('undo');
    expect(controls.position).toEqual(earlier);
  }
  controls.run('redo');
  expect(controls.position).toEqual(seen[1]);
});

test('a size out of range changes nothing', () => {
  const controls = open();
  controls.resize({ width: 256, height: 9, mines: 1 });
  expect([controls.position.width, controls.problem]).toEqual([9, expect.stringContaining('255')]);
});

test('a drawing outlives its screen', () => {
  const local = localPlayer();
  open(undefined, local).run('number', '2');
  expect(open(undefined, local).position.tiles[0]).toBe('2');
});

test('a slow answer is never shown for a later position', async () => {
  const answers: (() => void)[] = [];
  const controls = open(
    (position) => new Promise((resolve) => answers.push(() => resolve(findingsOf(position)))),
  );
  await controls.load(ONE_TWO_ONE);
  await expect.poll(() => answers.length).toBe(1);
  controls.run('number', '8');
  answers[0]();
  await expect.poll(() => answers.length).toBe(2);
  expect(controls.findings).toBeUndefined();
  answers[1]();
  await expect.poll(() => controls.verdict).toContain('the 8 at column 1, row 1');
});

test('a link is read from a sentence, or from several lines', async () => {
  const position = { width: 3, height: 2, mines: 1, tiles: '1F.11.' };
  const link = positionLink(position, 'https://example.org/');
  for (const text of [`Was there a move in ${link}?`, `${link.slice(0, -3)}\r${link.slice(-3)}`]) {
    const controls = open();
    await controls.load(text);
    expect(controls.position).toEqual(position);
  }
});

test('the end of a replay gives the position before the last move', () => {
  const record = hardGame({ width: 9, height: 9, mines: 20 }, 'lattice');
  const playback = new Playback(record, [], () => 0);
  playback.goTo(record.log.length - 1);
  const { tiles } = playback.view;
  playback.run('end');
  expect(readPositionLink(linkToMoment(playback))?.rows.join('')).toBe(tiles);
});
