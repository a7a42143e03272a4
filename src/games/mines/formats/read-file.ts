import type { FileFormats } from '../../../core/game-definition.ts';
import { hashOf } from '../../../core/random.ts';
import { RECORD_FORMAT } from '../../../core/record.ts';
import { InputError } from '../../../core/result.ts';
import { decodeText, startOf } from '../../../core/text.ts';
import type { Mines } from '../layout.ts';
import { requestBoard } from '../requests.ts';
import { minesRules } from '../rules.ts';
import type { MinesRecord, MinesTypes } from '../types.ts';
import { readAvf } from './avf.ts';
import { holdsAt } from './bytes.ts';
import { readEvf } from './evf.ts';
import { readMbf, readMbfHex } from './mbf.ts';
import { MVF_MAGIC, readMvf } from './mvf.ts';
import { playRecording } from './play-recording.ts';
import { BOARD_LINE, readRawvf } from './rawvf.ts';
import type { Recording } from './recording.ts';
import { RMV_MAGIC, readRmv } from './rmv.ts';
import { writeForeign } from './write-file.ts';

interface Format {
  name: string;
  extensions: string[];
  /** Whether the content says that it is of this format. Some formats have no way to. */
  isMarked?(bytes: Uint8Array, start: string): boolean;
  read(bytes: Uint8Array): Recording;
}

/** A board is read as a game with no moves. */
const boardAlone = (layout: Mines): Recording => ({ layout, questionMarks: false, events: [] });

const beginsWith = (magic: string) => (bytes: Uint8Array) => holdsAt(bytes, 0, magic);

const BOARD_FORMAT = 'MBF';

/** Those that are surest to refuse another format's file come first. */
const FORMATS: Format[] = [
  { name: 'RMV', extensions: ['rmv'], isMarked: beginsWith(RMV_MAGIC), read: readRmv },
  {
    name: 'RAWVF',
    extensions: ['rawvf'],
    isMarked: (_, start) => BOARD_LINE.test(start) || /^rawvf/i.test(start),
    read: readRawvf,
  },
  {
    name: BOARD_FORMAT,
    extensions: [],
    isMarked: (_, start) => /^[\da-f][\da-f\s]{7,}$/i.test(start),
    read: (bytes) => boardAlone(readMbfHex(decodeText(bytes))),
  },
  { name: BOARD_FORMAT, extensions: ['mbf', 'abf'], read: (bytes) => boardAlone(readMbf(bytes)) },
  { name: 'AVF', extensions: ['avf'], read: readAvf },
  { name: 'EVF', extensions: ['evf'], read: readEvf },
  { name: 'MVF', extensions: ['mvf'], isMarked: beginsWith(MVF_MAGIC), read: readMvf },
];

/** A game that states no date, or an impossible one, is filed before all others. */
const UNKNOWN_DATE = new Date(0);
const LAST_YEAR = 9999;

/** Reads another program's replay or board, whatever it is called. */
export function readForeign(fileName: string, bytes: Uint8Array): MinesRecord {
  const start = startOf(bytes);
  const extension = fileName.split('.').at(-1)?.toLowerCase() ?? '';
  const likeliest =
    FORMATS.find(({ isMarked }) => isMarked?.(bytes, start)) ??
    FORMATS.find(({ extensions }) => extensions.includes(extension));

  let problem =
    'it is no replay or board that Deduce reads (AVF, EVF, RMV, MVF, RAWVF or MBF), or is cut short';
  for (const format of new Set(likeliest ? [likeliest, ...FORMATS] : FORMATS)) {
    try {
      return recordOf(format, format.read(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (format === likeliest) problem = `it cannot be read as ${format.name}: ${error.message}`;
    }
  }
  throw new InputError(problem);
}

export const minesFileFormats: FileFormats<MinesTypes> = {
  read: readForeign,
  dealAsText: (record) =>
    record.source?.format === BOARD_FORMAT
      ? `${writeForeign(record, 'hex')}`.replace(/\s/g, '')
      : undefined,
  requestDeal: requestBoard,
};

function recordOf({ name }: Format, recording: Recording): MinesRecord {
  const { player, startedAt = UNKNOWN_DATE } = recording;
  const content = { ...playRecording(recording), source: { format: name, player } };
  const isPossible = startedAt > UNKNOWN_DATE && startedAt.getUTCFullYear() < LAST_YEAR;
  return {
    format: RECORD_FORMAT,
    // The same game always gets the same id, so importing it again adds nothing.
    id: hashOf(JSON.stringify([name, content.deal, content.log])),
    game: minesRules.id,
    version: minesRules.version,
    startedAt: (isPossible ? startedAt : UNKNOWN_DATE).toISOString(),
    origin: 'foreign',
    ...content,
  };
}
