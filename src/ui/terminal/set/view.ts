import type { SetTypes } from '../../../games/set/types.ts';
import { SET_KEYS } from '../../shared/set/keys.ts';
import type { TerminalView } from '../game-view.ts';
import { drawFind } from './find-line.ts';
import { drawTitle, illustration } from './illustration.ts';
import { SetPlayView } from './play-view.ts';
import { SetReplayView } from './replay-view.ts';

export const setTerminal: TerminalView<SetTypes> = {
  bindings: SET_KEYS,
  controlsHelp: 'Click a card, or press the key that is shown on it. Ctrl+C saves and quits.',
  drawTitle,
  illustration,
  drawFind,
  play: (ui, session) => new SetPlayView(ui, session),
  replay: (ui, playback) => new SetReplayView(ui, playback),
  async loadTask() {
    const { SetTaskView } = await import('./task-view.ts');
    return (ui, setting) => new SetTaskView(ui, setting);
  },
};
