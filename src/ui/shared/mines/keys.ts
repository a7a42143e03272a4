import type { Binding } from '../keys.ts';
import { SHARED_KEYS } from '../keys.ts';

export const MINES_KEYS = [
  { command: 'up', keys: ['up', 'w'], help: { keys: 'Arrows', does: 'move' } },
  { command: 'down', keys: ['down', 's'] },
  { command: 'left', keys: ['left', 'a'] },
  { command: 'right', keys: ['right', 'd'] },
  { command: 'open', keys: ['space', 'enter'], help: { keys: 'Space', does: 'open' } },
  { command: 'flag', keys: ['f'], help: { keys: 'F', does: 'flag' } },
  { command: 'hint', keys: ['h'], help: { keys: 'H', does: 'hint' } },
  { command: 'hintBack', keys: ['b'] },
  { command: 'odds', keys: ['o'], help: { keys: 'O', does: 'odds' } },
  { command: 'restart', keys: ['r', 'n'], help: { keys: 'R', does: 'restart' } },
  ...SHARED_KEYS,
] as const satisfies Binding<string>[];
