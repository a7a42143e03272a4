import type { Binding } from './keys.ts';

export const ANALYSIS_TITLE = 'Analysis board';

/** In the replay of a game that has an analysis board, takes the moment there. */
export const ANALYZE_KEY = {
  command: 'analyze',
  keys: ['a'],
  help: { keys: 'A', does: 'analyze' },
} as const satisfies Binding<string>;
