import type { MinesTypes } from '../../../games/mines/types.ts';
import { MINES_KEYS } from '../../shared/mines/keys.ts';
import { drawLettering } from '../draw/lettering.ts';
import type { TerminalView } from '../game-view.ts';
import { MinesPlayView } from './play-view.ts';
import { MinesReplayView } from './replay-view.ts';

export const minesTerminal: TerminalView<MinesTypes> = {
  bindings: MINES_KEYS,
  controlsHelp:
    'WASD move too, Space on a number chords it, B goes back a step in a hint, and Q quits. With the mouse, left opens, right or Ctrl+click flags, and the middle button or both together chord.',
  drawTitle(canvas, { look }, space) {
    const [blue, green] = look.colours.numbers;
    return drawLettering(canvas, look, space, 'MINESWEEPER', [blue, green]);
  },
  play: (ui, session) => new MinesPlayView(ui, session),
  replay: (ui, playback) => new MinesReplayView(ui, playback),
  async loadTask() {
    const { MinesTaskView } = await import('./task-view.ts');
    return (ui, setting) => new MinesTaskView(ui, setting);
  },
  async openAnalysis(ui, position) {
    const { AnalysisScreen } = await import('./analysis-screen.ts');
    const screen = new AnalysisScreen(ui);
    if (position !== undefined) await screen.load(position);
    await ui.open(screen);
  },
};
