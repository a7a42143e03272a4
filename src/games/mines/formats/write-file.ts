import type { GameRecord } from '../../../core/record.ts';
import { InputError } from '../../../core/result.ts';
import { Mines } from '../layout.ts';
import { hasBoard } from '../types.ts';
import { writeMbf, writeMbfHex } from './mbf.ts';
import { writeRawvf } from './rawvf-writer.ts';

export const WRITTEN_FORMATS = ['rawvf', 'mbf', 'hex'] as const;
export type WrittenFormat = (typeof WRITTEN_FORMATS)[number];

/** A game or its board, for another program. */
export function writeForeign(
  record: GameRecord,
  format: WrittenFormat,
): string | Uint8Array<ArrayBuffer> {
  if (!hasBoard(record)) {
    throw new InputError('Only a Minesweeper game whose mines were laid can be written so.');
  }
  const layout = Mines.at(record.options, record.deal.mines);
  if (format === 'rawvf') return writeRawvf(record, layout);
  return format === 'mbf' ? writeMbf(layout) : `${writeMbfHex(layout)}\n`;
}
