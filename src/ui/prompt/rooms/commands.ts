import { UserFacingError } from '../../../core/result.ts';
import { listed } from '../../../core/words.ts';
import type { RoomAction, RoomControls } from '../../shared/rooms/room-controls.ts';

/**
 * A room's commands are words and never numbers, since a game may begin or end under a line that is
 * being typed.
 */
export interface RoomCommand {
  word: string;
  /** What the help says of it. It can be typed too. */
  label: string;
  run(): unknown;
}

export function commandOf({ id, label, run }: RoomAction): RoomCommand {
  return { word: id, label, run };
}

export function reactionCommands({ reactions }: RoomControls): RoomCommand[] {
  return reactions.map(({ id, label, run }) => ({ word: `say ${id}`, label, run }));
}

const bare = (text: string) => text.toLowerCase().replace(/[\s!-]/g, '');

export function commandIn(commands: RoomCommand[], line: string): RoomCommand | undefined {
  return commands.find(({ word, label }) => [word, label].map(bare).includes(bare(line)));
}

export function commandLines(commands: RoomCommand[]): string[] {
  const width = Math.max(...commands.map(({ word }) => word.length));
  return commands.map(({ word, label }) => `  ${word.padEnd(width)}  ${label}`);
}

/** "Type start, settings or leave. ? lists every command." */
export function offerOf({ actions }: RoomControls): string {
  const words = actions.map(({ id }) => id);
  // The way out, offered alone, would read as an order.
  const offer = words.length > 1 ? `Type ${listed(words, 'or')}.` : `To go, type ${words[0]}.`;
  return `${offer} ? lists every command.`;
}

/** Around one screen: "n" calls, and "n 1 5 9" calls and claims. Gives the rest of the line. */
export async function takeCall({ callers }: RoomControls, line: string): Promise<string> {
  const [, key = '', rest = ''] = /^([a-z])(?![a-z])\s*(.*)$/i.exec(line) ?? [];
  const caller = callers.find((each) => each.key === key.toLowerCase());
  if (!caller) return line;
  if (caller.canCall) await caller.call();
  else if (!caller.isPicking) throw new UserFacingError(`${caller.name} cannot call just now.`);
  return rest;
}

export function callerLines({ callers }: RoomControls): string[] {
  const keys = callers.map(({ name, key }) => `${name} calls with ${key}`);
  return keys.length > 0 ? [`${listed(keys, 'and')}. The cards can follow on the same line.`] : [];
}
