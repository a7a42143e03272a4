import { range } from '../../../core/numbers.ts';
import { InputError } from '../../../core/result.ts';
import { ByteReader, cutShort, holdsAt, nameFrom } from './bytes.ts';
import {
  checkEventCount,
  type MouseEvent,
  otherRules,
  type Recording,
  readBoardBlock,
} from './recording.ts';

export const MVF_MAGIC = '\x11\x4d';

const CHEAT = 4;
const OLD_NAME_LENGTH = 100;
const SPACE = 0x20;
const LONGEST_GAP_MS = 1000;

const NOTHING_HELD = { l: false, r: false, m: false };

/** The state of the mouse at one moment. */
type Sample = Omit<MouseEvent, 'kind'> & typeof NOTHING_HELD;

/** Minesweeper Clone's replays, in all three generations. */
export function readMvf(bytes: Uint8Array): Recording {
  if (holdsAt(bytes, 0, '\0\0')) return readShuffled(new ByteReader(bytes, 7), true);
  if (!holdsAt(bytes, 0, MVF_MAGIC)) return readOld(bytes);
  const generation = String.fromCharCode(new ByteReader(bytes, 27).u8());
  if (!'5678'.includes(generation)) throw new InputError('its version is unknown');
  const is097 = generation === '5' || generation === '8';
  return readShuffled(new ByteReader(bytes, is097 ? 74 : 71), is097);
}

/** Versions 0.97, 2006 and 2007. */
function readShuffled(reader: ByteReader, is097: boolean): Recording {
  const [month, day] = reader.take(2);
  const year = reader.u16();
  const [hour, minute, second, , mode] = reader.take(5);
  if (mode === CHEAT) throw otherRules();
  // The time and the counts, which the replay gives anyway.
  reader.take(is097 ? 13 : 3);
  const questionMarks = reader.u8() > 0;
  const layout = readBoardBlock(reader, 1);
  const player = nameFrom(reader.take(reader.u8()));

  const length = is097 ? 5 : 6;
  const order = bitOrder(reader.u16(), length);
  const data = reader.take(reader.uint(3) * length);
  checkEventCount(data.length / length);
  const samples = range(data.length / length).map((index): Sample => {
    const field = (first: number, bits: number) => {
      let value = 0;
      for (let bit = first + bits - 1; bit >= first; bit--) {
        value = value * 2 + ((data[index * length + (order[bit] >> 3)] >> (order[bit] & 7)) & 1);
      }
      return value;
    };
    const held = { r: field(0, 1) > 0, m: field(1, 1) > 0, l: field(2, 1) > 0 };
    return is097
      ? { y: field(3, 9), x: field(12, 9), atMs: field(21, 7) * 10 + field(28, 10) * 1000, ...held }
      : { y: field(3, 11) - 32, x: field(14, 11) - 32, atMs: field(25, 22), ...held };
  });
  const startedAt = new Date(year, month - 1, Math.max(1, day), hour, minute, second);
  return { layout, questionMarks, events: eventsOf(samples), player, startedAt };
}

/** Where each bit of a sample has been put, which the digits of some functions of the key decide. */
function bitOrder(key: number, length: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, length)
    .map((value) => `${Math.round(Math.abs(value) * 1e8)}`.padStart(8, '0'))
    .join('');
  return range(8 * length).sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

/** Version 0.96 and earlier. */
function readOld(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  const layout = readBoardBlock(reader, 0);
  const [marks] = reader.take(2);
  const { at: footerAt, hasName } = oldFooter(bytes);
  const footer = new ByteReader(bytes, Math.max(0, footerAt));
  const finalMs = footer.u16() * 1000 + footer.u8() * 10;

  const samples: Sample[] = [];
  while (reader.at <= footerAt) {
    const [seconds, hundredths, buttons] = reader.take(3);
    const [atMs, x, y] = [seconds * 1000 + hundredths * 10, reader.u16(), reader.u16()];
    reader.u8();
    if (atMs < (samples.at(-1)?.atMs ?? 0) || atMs > finalMs) break;
    samples.push({ atMs, x, y, l: (buttons & 1) > 0, m: (buttons & 2) > 0, r: (buttons & 4) > 0 });
  }
  const name = footer.take(hasName ? OLD_NAME_LENGTH : 0);
  // In a file that is cut off, samples lie where the final time and the name should.
  const gapMs = finalMs - (samples.at(-1)?.atMs ?? 0);
  if (gapMs > LONGEST_GAP_MS || (name.includes(0) && name.includes(SPACE))) throw cutShort();
  const lettingGo = samples.slice(-1).map((last) => ({ ...last, ...NOTHING_HELD }));
  return {
    layout,
    questionMarks: marks > 0,
    events: eventsOf(samples.concat(lettingGo)),
    // Nothing else marks the end of such a file.
    mustEnd: true,
    player: nameFrom(name),
  };
}

function oldFooter(bytes: Uint8Array): { at: number; hasName: boolean } {
  const { length } = bytes;
  const isDigit = (at: number) => bytes[at] >= 0x30 && bytes[at] <= 0x39;
  if (!isDigit(length - 1) && !isDigit(length - 22)) return { at: length - 125, hasName: true };
  const hasName = holdsAt(bytes, length - 13, '   ');
  return { at: length - (hasName ? 113 : 13), hasName };
}

/** What changed from each sample to the next: the place, then presses, then releases. */
function eventsOf(samples: Sample[]): MouseEvent[] {
  const events: MouseEvent[] = [];
  let before = { x: Number.NaN, y: Number.NaN, ...NOTHING_HELD };
  for (const sample of samples) {
    const { atMs, x, y } = sample;
    if (x !== before.x || y !== before.y) events.push({ kind: 'mv', atMs, x, y });
    for (const change of ['c', 'r'] as const) {
      for (const button of ['l', 'r', 'm'] as const) {
        const happened = sample[button] !== before[button] && sample[button] === (change === 'c');
        if (happened) events.push({ kind: `${button}${change}`, atMs, x, y });
      }
    }
    checkEventCount(events.length);
    before = sample;
  }
  return events;
}
