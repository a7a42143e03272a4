import { range } from '../../../core/numbers.ts';
import { InputError } from '../../../core/result.ts';
import { ByteReader, holdsAt, nameFrom, unknownEvent } from './bytes.ts';
import {
  CLASSIC_SQUARE,
  checkEventCount,
  checkMode,
  type MouseEvent,
  NUMBERED_KINDS,
  type Recording,
  readBoardBlock,
} from './recording.ts';

export const RMV_MAGIC = '*rmv';

/** Version 1 counts pixels from the corner of the window. */
const WINDOW_MARGIN = { x: 12, y: 56 };

const CODES = { lastMouse: 7, firstLook: 9, lastLook: 27, ends: [15, 16, 17], smallMove: 28 };

/** Viennasweeper's replays, versions 1 and 2. */
export function readRmv(bytes: Uint8Array): Recording {
  if (!holdsAt(bytes, 0, RMV_MAGIC)) throw new InputError(`it does not begin with ${RMV_MAGIC}`);
  const reader = new ByteReader(bytes, RMV_MAGIC.length);
  const version = reader.u16();
  if (version !== 1 && version !== 2) throw new InputError(`its version ${version} is unknown`);
  const { people, board, preFlags, properties } = readSections(reader, version);

  const [marks, , mode = 0, , , , statedSquare = CLASSIC_SQUARE] = properties.bytes;
  checkMode(mode);
  const squareSize = version === 1 ? CLASSIC_SQUARE : statedSquare;
  const startedAt = new Date(board.uint(4) * 1000);
  const flags = range(preFlags.bytes.length > 0 ? preFlags.u16() : 0).map((): MouseEvent => {
    const [column, row] = preFlags.take(2);
    return { kind: 'pf', atMs: 0, x: column * squareSize, y: row * squareSize };
  });
  const events = readEvents(reader, version);
  // The file begins with the release that started the clock.
  const firstPress = events.slice(0, 1).map((first): MouseEvent => ({ ...first, kind: 'lc' }));
  return {
    layout: readBoardBlock(board, 0),
    squareSize,
    questionMarks: marks > 0,
    events: flags.concat(firstPress, events),
    player: people.u16() > 0 ? nameFrom(people.take(people.u8())) : undefined,
    startedAt,
  };
}

function readSections(reader: ByteReader, version: number) {
  // Who wrote it, and a file size that real files get wrong.
  reader.take(version === 1 ? 4 : 6);
  const lengths = Array.from({ length: 6 }, () => reader.u16());
  // The events are read until they end, and the checksum is not public.
  reader.take(6);
  const sections = lengths.map((length) => new ByteReader(reader.take(length)));
  // Version 1 has a section of results first, and version 2 one of extensions last.
  const [, people, board, preFlags, properties] = sections.slice(version === 1 ? 1 : 0);
  return { people, board, preFlags, properties };
}

function readEvents(reader: ByteReader, version: number): MouseEvent[] {
  const margin = version === 1 ? WINDOW_MARGIN : { x: 0, y: 0 };
  const events: MouseEvent[] = [];
  for (let code = reader.u8(); !CODES.ends.includes(code); code = reader.u8()) {
    if (code === 0) reader.take(4);
    else if (code <= CODES.lastMouse) {
      const atMs = reader.uint(3);
      reader.u8();
      const [x, y] = [reader.i16() - margin.x, reader.i16() - margin.y];
      events.push({ kind: NUMBERED_KINDS[code - 1], atMs, x, y });
    } else if (code === CODES.smallMove) events.push(smallMove(reader, events.at(-1)));
    else if (code >= CODES.firstLook && code <= CODES.lastLook) reader.take(2);
    else throw unknownEvent(code);
    checkEventCount(events.length);
  }
  reader.take(3);
  return events;
}

function smallMove(reader: ByteReader, { atMs, x, y } = { atMs: 0, x: 0, y: 0 }): MouseEvent {
  const [addedMs, nibbles] = reader.take(2);
  return {
    kind: 'mv',
    atMs: atMs + addedMs,
    x: x + ((nibbles << 24) >> 28),
    y: y + ((nibbles << 28) >> 28),
  };
}
