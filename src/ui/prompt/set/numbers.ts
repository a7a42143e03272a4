import { quoted } from '../../../core/plain-text.ts';

/** The places that a line of card numbers names, from 0, or else what is wrong with the line. */
export function parseNumbers(line: string, cards: number, help: string): number[] | string {
  const words = line.split(/[\s,;]+/).filter(Boolean);
  const stray = words.find((word) => !/^\d+$/.test(word));
  if (stray !== undefined) return `${quoted(stray)} is not a card number. ${help}`;
  const missing = words.find((word) => Number(word) < 1 || Number(word) > cards);
  if (missing) return `There is no card ${quoted(missing)}: they run from 1 to ${cards}.`;
  return words.map((word) => Number(word) - 1);
}
