import type { Settings } from '../../session/settings.ts';

/** Keys as every face names them: lower case, with a word for those that type nothing. */
export interface Binding<Command extends string> {
  command: Command;
  keys: readonly string[];
  /** Left out where another binding's line of help covers this one. */
  help?: { keys: string; does: string };
  /** The keys that a setting puts in their place. */
  instead?: Pick<Binding<Command>, 'keys' | 'help'> & { when(settings: Settings): boolean };
}

export const SHARED_KEYS = [
  { command: 'pause', keys: ['p'], help: { keys: 'P', does: 'pause' } },
  { command: 'restartAtOnce', keys: ['f2'] },
  { command: 'giveUp', keys: ['x'], help: { keys: 'X', does: 'give up' } },
  { command: 'back', keys: ['escape'], help: { keys: 'Esc', does: 'menu' } },
  { command: 'help', keys: ['?', 'f1'], help: { keys: '?', does: 'help' } },
] as const;

export const REPLAY_KEYS = [
  { command: 'toggle', keys: ['space', 'p'], help: { keys: 'Space', does: 'play' } },
  { command: 'forward', keys: ['right'], help: { keys: '←→', does: 'step' } },
  { command: 'backward', keys: ['left'] },
  { command: 'leapForward', keys: ['down', 'page_down'], help: { keys: '↑↓', does: 'seek' } },
  { command: 'leapBackward', keys: ['up', 'page_up'] },
  { command: 'start', keys: ['home'] },
  { command: 'end', keys: ['end'] },
  { command: 'faster', keys: ['+', '='], help: { keys: '+-', does: 'speed' } },
  { command: 'slower', keys: ['-'] },
  { command: 'moment', keys: ['m'], help: { keys: 'M', does: 'note' } },
  { command: 'odds', keys: ['o'], help: { keys: 'O', does: 'odds' } },
  { command: 'try', keys: ['t'], help: { keys: 'T', does: 'try' } },
  { command: 'back', keys: ['escape'], help: { keys: 'Esc', does: 'back' } },
] as const satisfies Binding<string>[];

/** The keys in force with these settings. */
export function bindingsWith<Command extends string>(
  bindings: readonly Binding<Command>[],
  settings: Settings,
): Binding<Command>[] {
  return bindings.map((usual) =>
    usual.instead?.when(settings) ? { ...usual, ...usual.instead } : usual,
  );
}

export function commandFor<Command extends string>(
  bindings: readonly Binding<Command>[],
  key: string,
): Command | undefined {
  return bindings.find(({ keys }) => keys.includes(key))?.command;
}

export function keyHelp(bindings: readonly Binding<string>[]) {
  return bindings.flatMap(({ command, help }) => (help ? { command, ...help } : []));
}
