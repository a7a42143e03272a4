import { expect, test } from 'vitest';
import { requestBoard } from '../../../src/games/mines/requests.ts';
import { reviewMines } from '../../../src/games/mines/review/review.ts';
import { settingsFrom } from '../../../src/session/settings.ts';
import { bindingsWith, commandFor } from '../../../src/ui/shared/keys.ts';
import { MinesControls } from '../../../src/ui/shared/mines/controls.ts';
import { MINES_KEYS } from '../../../src/ui/shared/mines/keys.ts';
import { MinesPlayView } from '../../../src/ui/terminal/mines/play-view.ts';
import { FiguresScreen } from '../../../src/ui/terminal/screens/review-figures.ts';
import { drawnBoard } from '../../support/boards.ts';
import { localPlayer } from '../../support/players.ts';
import { minesRecord } from '../../support/records.ts';
import { blankCanvas, drawingUi, proseOf } from './drawn.ts';

test("Vim's keys move, and the hint gives way", () => {
  const commands = (keys: string) => {
    const bindings = bindingsWith(MINES_KEYS, settingsFrom({ 'mines.keys': keys }));
    return [...'hjkli'].map((key) => commandFor(bindings, key));
  };
  expect(commands('vim')).toEqual(['left', 'down', 'up', 'right', 'hint']);
  expect(commands('arrows')).toEqual(['hint', undefined, undefined, undefined, 'hint']);
});

test('the board shows the keys in force, and explains the live speed', async () => {
  const ui = drawingUi();
  await ui.player.changeSettings({ 'mines.keys': 'vim', 'mines.liveSpeed': true });
  const session = await ui.player.start({ game: 'mines', level: 'expert' });
  const canvas = blankCanvas(ui);
  new MinesPlayView(ui, session).draw(canvas, { giveUp() {} }, { text: '' });
  for (const words of ['HJKL move', 'I hint', '3BV/s -', '3BV/s is your speed'])
    expect(proseOf(canvas)).toContain(words);
});

test('the live speed falls as the clock runs', async () => {
  const { player, clock } = localPlayer();
  await player.changeSettings({ 'mines.liveSpeed': true });
  const session = await player.start(requestBoard({ ...minesRecord(), ...drawnBoard('.*.*.') }));
  const controls = new MinesControls(player, session, () => undefined);
  await controls.open(0);
  clock.advance(2000);
  expect(controls.liveSpeed.value).toBe('0.50');
  clock.advance(2000);
  expect(controls.liveSpeed.value).toBe('0.25');
});

test('automatic flags are told of before the first move, and a daily has none', async () => {
  const { player } = localPlayer();
  await player.changeSettings({ 'mines.autoFlags': true });
  const session = await player.start({ game: 'mines', level: 'easy' });
  expect(new MinesControls(player, session, () => undefined).message).toMatch(
    /Automatic flags.*no record/,
  );
  const daily = await player.start({ game: 'mines', level: 'medium', daily: true });
  expect(daily.options).not.toHaveProperty('autoFlags');
});

test("a review's figures are explained beside the pace curve", () => {
  const ui = drawingUi();
  const stretches = [
    { atMs: 1500, speed: 2 },
    { atMs: 3000, speed: 0 },
  ];
  const review = { ...reviewMines(minesRecord()), pace: { unit: '3BV/s', stretches } };
  const canvas = blankCanvas(ui);
  new FiguresScreen(ui, review).draw(canvas);
  expect(proseOf(canvas)).toMatch(
    /the 3BV\/s in each 1.5 s of the game ─+ 2.0 █+ .*IOE is the 3BV/,
  );
});
