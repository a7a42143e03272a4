import { expect, test, vi } from 'vitest';
import { MinesPlayView } from '../../../src/ui/terminal/mines/play-view.ts';
import { blankCanvas, drawingUi, linesOf } from './drawn.ts';

async function boardWithOdds(level: string, capabilities = {}, flagged?: number) {
  const ui = drawingUi(capabilities);
  const session = await ui.player.start({ game: 'mines', level, deal: 'opening', seed: 'a' });
  if (flagged !== undefined) await session.seat.act({ type: 'flag', cell: flagged });
  const view = new MinesPlayView(ui, session);
  vi.spyOn(view.controls, 'chanceAt').mockImplementation((cell) => (cell < 3 ? 0.18 : undefined));
  const canvas = blankCanvas(ui);
  view.draw(canvas, {}, { text: '' });
  return canvas;
}

test.each([
  ['medium', '18 18 18'],
  ['expert', '¹⁸₁₈¹⁸'],
])('on %s at 80×24, chances side by side read as %s', async (level, row) => {
  expect(linesOf(await boardWithOdds(level)).join('\n')).toContain(row);
});

test('in ASCII, chances that touch are reversed by turns', async () => {
  const canvas = await boardWithOdds('expert', { depth: 'none', unicode: false });
  const at = linesOf(canvas).join('').indexOf('181818');
  const reversed = [0, 2, 4].map((offset) => canvas.glyphs[at + offset].stark);
  expect(reversed).toEqual([false, true, false]);
});

test.each([
  ['easy', /18 +⚑18 18/],
  ['expert', /¹⁸⚑\?¹⁸/],
])('on %s, a flag shows under its chance', async (level, row) => {
  expect(linesOf(await boardWithOdds(level, {}, 1)).join('\n')).toMatch(row);
});
