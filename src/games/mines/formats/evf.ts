import { range } from '../../../core/numbers.ts';
import { InputError } from '../../../core/result.ts';
import { cellCount } from '../grid.ts';
import { ByteReader, nameFrom, singleByteText, unknownEvent } from './bytes.ts';
import { dateFrom, dateSince1970 } from './dates.ts';
import {
  checkEventCount,
  checkMode,
  layoutWhere,
  type MouseEvent,
  NUMBERED_KINDS,
  type Recording,
} from './recording.ts';

const LATEST_VERSION = 4;
const CONVERTED = 0x08;
/** The specification has this bit the other way round, but real files do not. */
const QUESTION_MARKS = 0x80;
const [END, GAP, END_UNSIGNED] = [0, 255, 255];
const CHECKSUM_LENGTH = 32;

/** Metasweeper's replays, versions 0 to 4. */
export function readEvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  const version = reader.u8();
  if (version > LATEST_VERSION) throw new InputError(`its version ${version} is unknown`);
  const summary = reader.u8();
  const settings = version >= 3 ? reader.u8() : 0;
  const board = { height: reader.u8(), width: reader.u8(), mines: reader.u16() };
  const squareSize = reader.u8();
  checkMode(reader.u16());
  // The 3BV and the time, which the replay gives anyway.
  reader.take(version === 4 ? 6 : 5);

  const { player, startedAt } =
    version === 4
      ? readPeople(reader, (summary & CONVERTED) !== 0)
      : readEarlyPeople(reader, version);
  const map = reader.take(Math.ceil(cellCount(board) / 8));
  const layout = layoutWhere(board, (cell) => (map[cell >> 3] & (0x80 >> (cell & 7))) !== 0);
  if (layout.minePositions().length !== board.mines)
    throw new InputError('its mines do not match their count');
  return {
    layout,
    squareSize,
    questionMarks: (settings & QUESTION_MARKS) !== 0,
    events: version === 4 ? readEvents(reader) : readEarlyEvents(reader),
    player: nameFrom(player),
    startedAt,
  };
}

const readText = (reader: ByteReader) => reader.takeUntil(0);
const readTexts = (reader: ByteReader, count: number) => range(count).map(() => readText(reader));

function readEarlyPeople(reader: ByteReader, version: number) {
  const [, player, , , start] = readTexts(reader, version >= 2 ? 8 : 7);
  return { player, startedAt: dateFrom(singleByteText(start).trim()) };
}

function readPeople(reader: ByteReader, isConverted: boolean) {
  reader.take(2);
  const startedAt = dateSince1970(reader.uint(8));
  reader.take(8);
  readTexts(reader, isConverted ? 3 : 1);
  const [player] = readTexts(reader, 3);
  reader.take(reader.u16());
  return { player, startedAt };
}

function readEarlyEvents(reader: ByteReader): MouseEvent[] {
  const events: MouseEvent[] = [];
  for (let code = reader.u8(); code !== END_UNSIGNED; code = reader.u8()) {
    if (code === END) {
      reader.take(CHECKSUM_LENGTH);
      break;
    }
    const kind = NUMBERED_KINDS[code - 1];
    if (!kind) throw unknownEvent(code);
    checkEventCount(events.length + 1);
    events.push({ kind, atMs: reader.uint(3), x: reader.u16(), y: reader.u16() });
  }
  return events;
}

/** Each time and place is given as a change from the last. */
function readEvents(reader: ByteReader): MouseEvent[] {
  readTexts(reader, reader.u16());
  const events: MouseEvent[] = [];
  let [atMs, x, y] = [0, 0, 0];
  for (let code = reader.u8(); code !== END; code = reader.u8()) {
    atMs += code === GAP ? reader.u16() : reader.u8();
    const kind = NUMBERED_KINDS[code - 1];
    if (kind) {
      x += reader.i16();
      y += reader.i16();
      checkEventCount(events.length + 1);
      events.push({ kind, atMs, x, y });
    } else if (code !== GAP) skipNote(reader, code);
  }
  reader.take(reader.u16());
  return events;
}

/** What the program made of the mouse: the game's state, a cell's new look, or a measure. */
function skipNote(reader: ByteReader, code: number): void {
  if ([81, 82, 83, 99].includes(code)) return;
  if (!(code >= 100 && code <= 121) && code !== 200 && code !== 201) throw unknownEvent(code);
  reader.take(code === 200 ? 10 : 2);
  if (code === 201) readText(reader);
}
