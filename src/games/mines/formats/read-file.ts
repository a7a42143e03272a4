import type { FileFormats } from '../../../core/game-definition.ts';
import { NotAGameError } from '../../../core/game-files.ts';
import { hashOf } from '../../../core/random.ts';
import { RECORD_FORMAT } from '../../../core/record.ts';
import { InputError } from '../../../core/result.ts';
import { decodeText, textAtStart } from '../../../core/text.ts';
import { Mines } from '../layout.ts';
import { requestBoard } from '../requests.ts';
import { minesRules } from '../rules.ts';
import { hasBoard, type MinesRecord, type MinesTypes } from '../types.ts';
import { readAvf } from './avf.ts';
import { isBoardText, readBoardText, writeBoardText } from './board-text.ts';
import { holdsAt } from './bytes.ts';
import { readEvf } from './evf.ts';
import { unpackEvfs } from './evfs.ts';
import { readMbf, readMbfHex } from './mbf.ts';
import { MVF_MAGIC, readMvf } from './mvf.ts';
import { playRecording } from './play-recording.ts';
import { isRawvf, readRawvf } from './rawvf.ts';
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
const BOARD_TEXT = 'a board';
const isBoard = (format?: string) => format === BOARD_FORMAT || format === BOARD_TEXT;

/** Those that are surest to refuse another format's file come first. */
const FORMATS: Format[] = [
  { name: 'RMV', extensions: ['rmv'], isMarked: beginsWith(RMV_MAGIC), read: readRmv },
  {
    name: 'RAWVF',
    extensions: ['rawvf'],
    isMarked: (_, start) => isRawvf(start),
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
  {
    name: BOARD_TEXT,
    extensions: [],
    isMarked: (_, start) => isBoardText(start),
    read(bytes) {
      const { layout, start } = readBoardText(decodeText(bytes));
      return { ...boardAlone(layout), start };
    },
  },
];

const OPENING = new Set(['open', 'chord']);

/** A game that states no date, or an impossible one, is filed before all others. */
const UNKNOWN_DATE = new Date(0);
const LAST_YEAR = 9999;

/** Reads another program's replay or board, whatever it is called. */
export function readForeign(fileName: string, bytes: Uint8Array): MinesRecord {
  const start = textAtStart(bytes) ?? '';
  const extension = fileName.split('.').at(-1)?.toLowerCase() ?? '';
  const likeliest =
    FORMATS.find(({ isMarked }) => isMarked?.(bytes, start)) ??
    FORMATS.find(({ extensions }) => extensions.includes(extension));

  let problem =
    'it is no replay or board that Deduce reads (AVF, EVF, RMV, MVF, RAWVF, MBF or a grid), or is cut short';
  // A broken RAWVF still holds a grid, and must not pass for one.
  const others = FORMATS.filter(({ name }) => name !== BOARD_TEXT);
  for (const format of new Set(likeliest ? [likeliest, ...others] : others)) {
    try {
      return recordOf(format, format.read(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (format === likeliest) problem = `it cannot be read as ${format.name}: ${error.message}`;
    }
  }
  const claimsGame = likeliest && (!isBoard(likeliest.name) || isNamedAsReplay(extension));
  throw claimsGame ? new InputError(problem) : new NotAGameError(problem);
}

function isNamedAsReplay(extension: string): boolean {
  return FORMATS.some(({ name, extensions }) => !isBoard(name) && extensions.includes(extension));
}

export const minesFileFormats: FileFormats<MinesTypes> = {
  read: readForeign,
  unpack: unpackEvfs,
  dealAsText(record) {
    if (!isBoard(record.source?.format) || !hasBoard(record)) return undefined;
    const { options, deal } = record;
    if (options.start === undefined) return `${writeForeign(record, 'hex')}`.replace(/\s/g, '');
    return writeBoardText(Mines.at(options, deal.mines), options.start);
  },
  requestDeal: requestBoard,
  lastingMeasures: ({ bbbv, solved }) => `${solved} of ${bbbv}`,
  // Formats differ in what they keep of marks, hints and wasted clicks.
  fingerprint({ deal, log }) {
    const mines = deal?.mines.toSorted((one, other) => one - other);
    const opened = log.map((move) => ('cell' in move && OPENING.has(move.type) ? move.cell : -1));
    return hashOf(`${mines} ${opened.filter((cell) => cell >= 0)}`);
  },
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
