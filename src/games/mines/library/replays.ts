import { isObject, mustBe } from '../../../core/arguments.ts';
import type { Ms, Outcome } from '../../../core/game.ts';
import type { GameRecord } from '../../../core/record.ts';
import { InputError } from '../../../core/result.ts';
import { rewording } from '../../../core/rewording.ts';
import { parseRecord } from '../../parse-record.ts';
import { isExport, isMeantAsExport, readFirstRecord, sizeProblem } from '../../record-file.ts';
import { reviewJson } from '../../review-json.ts';
import { summarize } from '../../summary.ts';
import { unpackEvfs } from '../formats/evfs.ts';
import { readForeign } from '../formats/read-file.ts';
import type { Cell } from '../grid.ts';
import type { Board } from '../levels.ts';
import { reviewMines } from '../review/review.ts';
import type { MinesRecord } from '../types.ts';

/** The chief fields of `deduce review --json`. The manual's page on commands lists them all. */
export interface MinesReview extends Board {
  id: string;
  game: 'mines';
  source?: GameRecord['source'];
  outcome: Outcome;
  won: boolean;
  timeMs: Ms;
  bbbv: number;
  solvedBbbv: number;
  bbbvPerSecond: number | null;
  efficiency: number | null;
  survival: number;
  moves: { atMs: Ms; cell: Cell; verdict: string; risk: number; [field: string]: unknown }[];
  [field: string]: unknown;
}

/**
 * The game in another program's replay, or in a file of our own records. Throws an InputError that
 * says why a file cannot be read.
 */
export function readReplay(bytes: Uint8Array | ArrayBuffer): MinesRecord {
  if (!ArrayBuffer.isView(bytes) && !(bytes instanceof ArrayBuffer)) {
    throw mustBe('A replay', "a file's bytes, as a Uint8Array or an ArrayBuffer", bytes);
  }
  const file = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  return explained('The replay cannot be read', () => {
    const problem = sizeProblem(file);
    if (problem) throw new InputError(problem);
    if (isExport(file) || isMeantAsExport('', file)) return ofMinesweeper(readFirstRecord(file));
    const [first] = unpackEvfs('', file) ?? [];
    return readForeign('', first?.bytes ?? file);
  });
}

/** What `deduce review --json` prints. Throws an InputError unless the game is legal and finished. */
export function review(record: MinesRecord): MinesReview {
  if (!isObject(record) || !('log' in record)) {
    throw mustBe('The game', 'a record, from match.record() or readReplay(bytes)', record);
  }
  return explained('The record cannot be reviewed', () => {
    const checked = ofMinesweeper(parseRecord(record));
    const json = reviewJson(summarize(checked), reviewMines(checked));
    // As in print, a field with no value is left out.
    return JSON.parse(JSON.stringify(json));
  });
}

function ofMinesweeper(record: GameRecord): MinesRecord {
  if (record.game !== 'mines') throw new InputError('it is not a game of Minesweeper');
  return record as MinesRecord;
}

/** The readers' messages are written to follow a file's name, and here there is none. */
function explained<T>(failure: string, work: () => T): T {
  return rewording((complaint) => `${failure}: ${complaint}.`, work);
}
