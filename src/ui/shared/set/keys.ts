import type { Binding } from '../keys.ts';
import { SHARED_KEYS } from '../keys.ts';

export const SET_KEYS = [
  { command: 'more', keys: ['+', '=', 'm'], help: { keys: '+', does: 'deal three' } },
  { command: 'hint', keys: ['h'], help: { keys: 'H', does: 'hint' } },
  { command: 'restart', keys: ['n'], help: { keys: 'N', does: 'restart' } },
  ...SHARED_KEYS,
] as const satisfies Binding<string>[];
