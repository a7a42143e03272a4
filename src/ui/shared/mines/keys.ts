import type { Settings } from '../../../session/settings.ts';
import { type Binding, bindingsWith, SHARED_KEYS } from '../keys.ts';

const isVim = (settings: Settings) => settings['mines.keys'] === 'vim';

export const MINES_KEYS = [
  {
    command: 'up',
    keys: ['up', 'w'],
    help: { keys: 'Arrows', does: 'move' },
    instead: { when: isVim, keys: ['up', 'w', 'k'], help: { keys: 'HJKL', does: 'move' } },
  },
  { command: 'down', keys: ['down', 's'], instead: { when: isVim, keys: ['down', 's', 'j'] } },
  { command: 'left', keys: ['left', 'a'], instead: { when: isVim, keys: ['left', 'a', 'h'] } },
  { command: 'right', keys: ['right', 'd'], instead: { when: isVim, keys: ['right', 'd', 'l'] } },
  { command: 'open', keys: ['space', 'enter'], help: { keys: 'Space', does: 'open' } },
  { command: 'flag', keys: ['f'], help: { keys: 'F', does: 'flag' } },
  {
    command: 'hint',
    keys: ['h', 'i'],
    help: { keys: 'H', does: 'hint' },
    instead: { when: isVim, keys: ['i'], help: { keys: 'I', does: 'hint' } },
  },
  { command: 'hintBack', keys: ['b'] },
  { command: 'odds', keys: ['o'], help: { keys: 'O', does: 'odds' } },
  { command: 'restart', keys: ['r', 'n'], help: { keys: 'R', does: 'restart' } },
  ...SHARED_KEYS,
] as const satisfies Binding<string>[];

/** As a button names it. */
export function hintKeyWith(settings: Settings): string | undefined {
  return bindingsWith(MINES_KEYS, settings).find(({ command }) => command === 'hint')?.help?.keys;
}
