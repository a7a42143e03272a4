import { InputError } from '../../../core/result.ts';
import { cellAt } from '../grid.ts';
import type { Mines } from '../layout.ts';
import { type Board, MINES_LEVELS } from '../levels.ts';
import { ByteReader, cutShort, holdsAt, nameFrom, singleByteText } from './bytes.ts';
import { dateFrom } from './dates.ts';
import {
  checkEventCount,
  type EventKind,
  layoutOf,
  type MouseEvent,
  type Recording,
} from './recording.ts';

const LEVELS: Record<number, Board> = {
  3: MINES_LEVELS.beginner,
  4: MINES_LEVELS.intermediate,
  5: MINES_LEVELS.expert,
};
const CUSTOM = 6;

const KINDS: Record<number, EventKind> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
};

const MARKS = { on: 17, off: 127 };
const FREESWEEPER = 0;
const CHECKSUM_LENGTH = 17;
const EVENT_LENGTH = 8;
const RETURN = 13;

/** Minesweeper Arbiter's replays. Parts of them are opaque, and are scanned past. */
export function readAvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  const [version] = reader.take(5);
  const layout = readLayout(reader);

  // A bare bracket also comes up by chance among the opaque bytes.
  const isLevelDigit = (at: number) => bytes[at] >= 0x30 && bytes[at] <= 0x33;
  reader.seek(
    (at) => holdsAt(bytes, at, '[') && isLevelDigit(at + 1) && holdsAt(bytes, at + 2, '|'),
  );
  const marks = bytes[reader.at - 2];
  if (marks !== MARKS.on && marks !== MARKS.off) throw new InputError('its settings are damaged');
  const info = singleByteText(reader.takeUntil(']'.charCodeAt(0)).subarray(0, 256));

  reader.seek((at) => bytes[at + 1] <= 1 && bytes[at + 2] === 1);
  const events = readEvents(reader);
  reader.seek((at) => holdsAt(bytes, at, 'cs='));
  reader.take('cs='.length);
  if (version === FREESWEEPER) for (const event of events) event.atMs += reader.u8() & 15;
  reader.take(CHECKSUM_LENGTH);

  return {
    layout,
    questionMarks: marks === MARKS.on,
    events,
    player: playerIn(bytes.subarray(reader.at)),
    startedAt: dateFrom(info),
  };
}

function readLayout(reader: ByteReader): Mines {
  const level = reader.u8();
  const board =
    level === CUSTOM
      ? { width: reader.u8() + 1, height: reader.u8() + 1, mines: reader.u16() }
      : LEVELS[level];
  if (!board) throw new InputError(`its level ${level} is unknown`);
  const mines = Array.from({ length: board.mines }, () => {
    const [row, column] = reader.take(2);
    return cellAt(board, column - 1, row - 1);
  });
  return layoutOf(board, mines);
}

/** An event's two-byte fields are interleaved. They are read in place, since a game has thousands. */
function readEvents(reader: ByteReader): MouseEvent[] {
  const { bytes } = reader;
  const events: MouseEvent[] = [];
  for (let at = reader.at; at + EVENT_LENGTH <= bytes.length; at += EVENT_LENGTH) {
    const seconds = bytes[at + 6] * 256 + bytes[at + 2];
    if (seconds === 0) {
      reader.at = at + EVENT_LENGTH;
      return events;
    }
    checkEventCount(events.length + 1);
    events.push({
      kind: KINDS[bytes[at]] ?? 'mv',
      atMs: (seconds - 1) * 1000 + bytes[at + 4] * 10,
      x: bytes[at + 1] * 256 + bytes[at + 3],
      y: bytes[at + 5] * 256 + bytes[at + 7],
    });
  }
  throw cutShort();
}

/** The name is the last line but one, before the program's banner. */
function playerIn(footer: Uint8Array): string | undefined {
  const end = footer.lastIndexOf(RETURN);
  return end > 0
    ? nameFrom(footer.subarray(footer.lastIndexOf(RETURN, end - 1) + 1, end))
    : undefined;
}
