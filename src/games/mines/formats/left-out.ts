import type { GameRecord } from '../../../core/record.ts';
import { listed } from '../../../core/words.ts';
import { hasBoard, isHelp, type MinesRecord } from '../types.ts';
import type { WrittenFormat } from './write-file.ts';

/** What a game loses by being written in a format, if anything. */
export function leftOutOf(record: GameRecord, format: WrittenFormat | 'json'): string | undefined {
  if (!hasBoard(record)) return undefined;
  if (format === 'mbf' || format === 'hex') return leftOutOfBoard(record);
  const parts = format === 'rawvf' ? leftOutOfRawvf(record) : [];
  if (record.origin === 'foreign') parts.push("the original file's checksum and other details");
  if (parts.length === 0) return undefined;
  return `The ${format.toUpperCase()} file leaves out ${listed(parts, 'and')}.`;
}

function leftOutOfBoard({ deal, log }: MinesRecord): string | undefined {
  if (!log.some(({ type }) => type === 'open')) return undefined;
  const risk = deal?.kind === 'no-guess' ? 'may be a mine, or lead to a guess' : 'may be a mine';
  return `MBF holds the mines alone, and leaves out the moves and the first cell. Another first cell ${risk}.`;
}

function leftOutOfRawvf({ options, deal, log, input }: MinesRecord): string[] {
  return [
    log.some(isHelp) && 'the use of hints or odds',
    options.autoFlags === true && 'that its flags were automatic',
    deal?.kind === 'no-guess' && 'the promise that the board needs no guess',
    Object.values(input?.wasted ?? {}).some(Boolean) && 'the times of clicks that changed nothing',
  ].filter((part) => part !== false);
}
