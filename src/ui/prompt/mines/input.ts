import { quoted } from '../../../core/plain-text.ts';
import type { Cell } from '../../../games/mines/grid.ts';

export type TileVerb = 'open' | 'flag' | 'chord';
export type TileCommand = { verb: TileVerb; cell: Cell } | { mistake: string };

const VERBS: Record<string, TileVerb> = { '': 'open', f: 'flag', c: 'chord' };

/** Reads `7`, `F7` or `C7`, or says what is wrong with the line. */
export function parseTileCommand(line: string, tileCount: number): TileCommand {
  if (line === '') return { mistake: 'You typed nothing. Type a tile number, or ? for help.' };
  const [, letter = '', text] = /^(?:([fc])(?![a-z]))?\s*(.*)$/is.exec(line) ?? [];
  const verb = VERBS[letter.toLowerCase()];
  if (text === '') {
    return { mistake: `Say which tile to ${verb}, as in ${letter.toUpperCase()}${tileCount}.` };
  }
  const problem = problemWith(text, tileCount);
  return problem
    ? { mistake: `Cannot ${verb} that: ${problem}` }
    : { verb, cell: Number(text) - 1 };
}

function problemWith(text: string, tileCount: number): string | undefined {
  if (/^\d+(\s+\d+)+$/.test(text)) return 'type one tile number at a time.';
  if (!/^[+-]?(\d+|\d*[.,/]\d+)$/.test(text)) return `${quoted(text)} is not a number.`;
  if (/[.,/]/.test(text)) return 'a tile number is a whole number, with no fraction.';
  const tile = Number(text);
  if (tile === 0) return 'there is no tile 0, since tiles are numbered from 1.';
  if (tile < 0) return 'a tile number is never negative.';
  if (tile > tileCount) return `it is off the grid, whose last tile is ${tileCount}.`;
  return undefined;
}
