import type { GameTypes } from './game.ts';
import type { FileFormats } from './game-definition.ts';
import type { Measures } from './measures.ts';
import type { GameRecord } from './record.ts';
import { InputError } from './result.ts';

/** A file that does not claim to hold a game, as against one that does and is broken. */
export class NotAGameError extends InputError {}

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** What importing needs of a game's formats. */
export interface ImportFormats<G extends GameTypes = GameTypes> extends FileFormats<G> {
  /** The replays in a file that holds several. Undefined for any other file. */
  unpack(fileName: string, bytes: Uint8Array): Iterable<NamedBytes> | undefined;
  /** The measures that are the same in every format of a game. */
  lastingMeasures(measures: Measures): string;
  /** The same for every format of a game, and for no other deal or moves. */
  fingerprint(record: GameRecord<G>): string;
}
