import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cellCount, centreOf } from '../../../src/games/mines/grid.ts';
import { MINES_LEVEL_IDS } from '../../../src/games/mines/levels.ts';
import { LETTER_COLOURS } from '../../../src/ui/shared/mines/hint-display.ts';
import { ReplayHint } from '../../../src/ui/shared/mines/replay-hint.ts';
import { Unfolding } from '../../../src/ui/shared/mines/unfolding.ts';
import { reviewGame } from '../../../src/ui/shared/review.ts';
import { paint } from '../../../src/ui/terminal/device/painter.ts';
import { Menu } from '../../../src/ui/terminal/draw/menu.ts';
import { faceOf } from '../../../src/ui/terminal/mines/board.ts';
import { withMark } from '../../../src/ui/terminal/mines/hint-marks.ts';
import { MinesPlayView } from '../../../src/ui/terminal/mines/play-view.ts';
import { MinesTaskView } from '../../../src/ui/terminal/mines/task-view.ts';
import { ReplayScreen } from '../../../src/ui/terminal/screens/replay.ts';
import { drawResult } from '../../../src/ui/terminal/screens/result.ts';
import { longestPage } from '../../support/longest-page.ts';
import { blankCanvas, drawingUi, linesOf, proseOf } from './drawn.ts';

async function begin(level: string, capabilities = {}) {
  const ui = drawingUi({ depth: 'none', ...capabilities });
  const session = await ui.player.start({ game: 'mines', level, deal: 'safe', seed: 'seed' });
  const view = new MinesPlayView(ui, session);
  await view.controls.open(centreOf(session.options));
  const draw = () => {
    const canvas = blankCanvas(ui);
    view.draw(canvas, {}, { text: view.controls.message });
    return canvas;
  };
  return { ui, session, view, draw };
}

function expectWhole(canvas, unfolding: Unfolding) {
  const { title, key } = unfolding.page;
  const prose = proseOf(canvas);
  // A line may end at any space, and a row of the board then comes between.
  for (const text of [title, unfolding.progress, unfolding.text, ...key.map(({ label }) => label)])
    expect(prose).toMatch(new RegExp(text.replaceAll(' ', ' (.*? )?')));
  expect(prose).not.toContain('…');
}

describe.each([...MINES_LEVEL_IDS, '60x40x400'])('on %s at 80×24', (level) => {
  test('the longest page is whole with the odds on, and moves no cell', async () => {
    const { view, draw } = await begin(level);
    const covered = (canvas) => canvas.glyphs.flatMap(({ char }, at) => (char === '■' ? [at] : []));
    const before = covered(draw());
    const unfolding = new Unfolding([{ ...longestPage(), marks: new Map() }]);
    view.controls.unfolding = unfolding;
    expect(covered(draw())).toEqual(before);
    await view.controls.toggleOdds();
    expect(view.controls.odds).toBeDefined();
    expectWhole(draw(), unfolding);
  });

  test('a result has room for it too', async () => {
    const { ui, session, view } = await begin(level);
    await session.seat.act({ type: 'resign' });
    const ending = await session.ending;
    const unfolding = new Unfolding([longestPage()]);
    view.controls.unfolding = unfolding;
    const labels = ['Play again', 'Same board', 'Menu', 'Review'];
    const menu = new Menu(labels.map((label) => ({ label, choose: () => {} })));
    const canvas = blankCanvas(ui);
    drawResult(canvas, ui.look, view, { ending, menu });
    expectWhole(canvas, unfolding);
    for (const label of labels) expect(proseOf(canvas)).toContain(label);
  });

  test('and so has a replay', async () => {
    const { ui, session } = await begin(level);
    await session.seat.act({ type: 'resign' });
    const reviewed = await reviewGame(ui.player, (await session.ending).record);
    const unfolding = new Unfolding([longestPage()]);
    const shown = vi.spyOn(ReplayHint.prototype, 'unfolding', 'get').mockReturnValue(unfolding);
    onTestFinished(() => shown.mockRestore());
    const canvas = blankCanvas(ui);
    new ReplayScreen(ui, reviewed).draw(canvas);
    expectWhole(canvas, unfolding);
  });
});

test('a page brings its cells into view on a board that scrolls', async () => {
  const { session, view, draw } = await begin('60x40x400');
  const page = longestPage(cellCount(session.options) - 70, 60);
  view.controls.unfolding = new Unfolding([page]);
  expect(proseOf(draw())).not.toContain('▒▒● ●?o?●!ok');
  view.key('h', 'hint');
  expect(proseOf(draw())).toContain('▒▒● ●?o?●!ok');
});

test.each([false, true])('a number is coloured alike in both places (light: %s)', async (light) => {
  const { view, draw } = await begin('easy', { depth: 'true', lightBackground: light });
  view.controls.unfolding = new Unfolding([longestPage()]);
  const { glyphs } = draw();
  for (const [letter, colour] of Object.entries(LETTER_COLOURS))
    expect(glyphs.filter(({ char, bg }) => char === letter && bg === colour)).toHaveLength(2);
});

test('with neither colour nor Unicode, every mark has a sign of its own', () => {
  const ui = drawingUi({ depth: 'none', unicode: false });
  const roles = [...longestPage().key.map(({ role }) => role), 'guess', 'area'];
  const plain = faceOf('.', 0, ui.look);
  const faces = [plain, ...roles.map((role) => withMark(plain, '.', { role }, ui.look))];
  const painted = faces.map((face) => {
    const canvas = blankCanvas(ui, 2, 1);
    canvas.text(0, 0, face.text, face);
    return paint(canvas, undefined, ui.look);
  });
  expect(new Set(painted).size).toBe(faces.length);
});

describe('a task', () => {
  function show(rows: string[]) {
    const ui = drawingUi({ depth: 'none' });
    const verdicts = [];
    const position = { width: rows[0].length, height: rows.length, mines: 2, rows };
    const task = { technique: '1-2-1', question: '', position, answers: [] };
    const view = new MinesTaskView(ui, {
      player: ui.player,
      task,
      answer: (verdict) => verdicts.push(verdict),
    });
    const draw = () => {
      const canvas = blankCanvas(ui, 80, 18);
      view.draw(canvas, { x: 0, y: 1, width: 80, height: 16 });
      return canvas;
    };
    return { view, verdicts, draw };
  }
  const ROWS = ['....10000', '112110000', ...new Array(5).fill('000000000')];
  const WALL = ['.....', '11211', '00000'];

  test('fits 80×16 at its largest, and takes keys', () => {
    const { view, verdicts, draw } = show(ROWS);
    for (const key of ['up', 'up', 'up', 'left', 'left']) view.key(key);
    expect(proseOf(draw())).toContain('[■]');
    view.key('space');
    expect(verdicts).toMatchObject([{ isRight: true }]);
    const lines = linesOf(draw());
    expect(lines.join()).toMatch(/\^\^ your answer.*1 of \d/);
    expect(lines[0].trim() + lines[17].trim()).toBe('');
    view.key('h');
    expect(proseOf(draw())).toMatch(/2 of \d/);
  });

  test('flags on a right press, and is answered when the left button comes up', () => {
    const { view, verdicts, draw } = show(WALL);
    const [, mine] = draw().glyphs.flatMap(({ char }, at) =>
      char === '■' ? [{ x: at % 80, y: Math.floor(at / 80) }] : [],
    );
    for (const shown of [true, false]) {
      view.pointer({ type: 'press', button: 'right', ...mine });
      expect(proseOf(draw()).includes('⚑')).toBe(shown);
      view.pointer({ type: 'release', button: 'right', ...mine });
    }
    view.pointer({ type: 'press', button: 'left', ...mine });
    expect(verdicts).toEqual([]);
    view.pointer({ type: 'release', button: 'left', ...mine });
    expect(verdicts).toMatchObject([{ isRight: false }]);
  });
});
