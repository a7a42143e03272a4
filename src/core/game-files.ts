import { InputError } from './result.ts';

/** A file that does not claim to hold a game, as against one that does and is broken. */
export class NotAGameError extends InputError {}

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}
