import { InputError } from '../../../core/result.ts';
import { columnOf, rowOf } from '../grid.ts';
import type { Mines } from '../layout.ts';
import { ByteReader } from './bytes.ts';
import { readBoardBlock } from './recording.ts';

/** The sides, a count, and as many mines as it can count. */
const MOST_BYTES = 4 + 2 * 0xffff;

export function readMbf(bytes: Uint8Array): Mines {
  const reader = new ByteReader(bytes);
  const layout = readBoardBlock(reader, 0);
  if (reader.at < bytes.length) throw new InputError('it goes on after its last mine');
  return layout;
}

export function writeMbf(layout: Mines): Uint8Array<ArrayBuffer> {
  const mines = layout.minePositions();
  const places = mines.flatMap((mine) => [columnOf(layout, mine), rowOf(layout, mine)]);
  return Uint8Array.from([layout.width, layout.height, mines.length >> 8, mines.length, ...places]);
}

export function readMbfHex(text: string): Mines {
  const digits = text.replace(/\s/g, '');
  if (/[^\da-f]/i.test(digits)) throw new InputError('it holds more than hex digits');
  if (digits.length % 2 === 1) throw new InputError('it has an odd number of hex digits');
  const bytes = new Uint8Array(Math.min(digits.length / 2, MOST_BYTES + 1));
  return readMbf(bytes.map((_, at) => Number.parseInt(digits.slice(2 * at, 2 * at + 2), 16)));
}

export function writeMbfHex(layout: Mines): string {
  return Array.from(writeMbf(layout), (byte) => byte.toString(16).padStart(2, '0')).join(' ');
}
