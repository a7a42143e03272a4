import { plainText } from '../../../core/plain-text.ts';
import { InputError } from '../../../core/result.ts';

export const cutShort = () => new InputError('it is cut short');
export const unknownEvent = (code: number) => new InputError(`it holds an unknown event (${code})`);

/** Reads big-endian fields in turn. Going past the end is an InputError. */
export class ByteReader {
  readonly bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  u8(): number {
    if (this.at >= this.bytes.length) throw cutShort();
    return this.bytes[this.at++];
  }

  /** An unsigned number of so many bytes. */
  uint(length: number): number {
    let value = 0;
    for (let index = 0; index < length; index++) value = value * 256 + this.u8();
    return value;
  }

  u16(): number {
    return this.uint(2);
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  take(length: number): Uint8Array {
    if (this.at + length > this.bytes.length) throw cutShort();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** The bytes up to a given one, which is passed over. */
  takeUntil(end: number): Uint8Array {
    const found = this.bytes.indexOf(end, this.at);
    if (found < 0) throw cutShort();
    return this.take(found + 1 - this.at).subarray(0, -1);
  }

  /** Moves on to the first place that passes a test. */
  seek(isThere: (at: number) => boolean): void {
    while (!isThere(this.at)) this.u8();
  }
}

export function holdsAt(bytes: Uint8Array, at: number, ascii: string): boolean {
  for (let index = 0; index < ascii.length; index++) {
    if (bytes[at + index] !== ascii.charCodeAt(index)) return false;
  }
  return true;
}

/** Decodes any bytes, each to one character. */
export const singleByteText = (bytes: Uint8Array) => new TextDecoder('latin1').decode(bytes);

export const LONGEST_NAME = 100;

export function plainName(text: string): string | undefined {
  return plainText(text.slice(0, LONGEST_NAME)).trim() || undefined;
}

/**
 * A European accent stands among letters. Chinese comes in runs of high bytes, or as a pair with
 * no letter beside it, or as the pairs of its own punctuation.
 */
const CHINESE = /[^\0-\x7f]{4}|(^|[^a-z])[^\0-\x7f]{2}($|[^a-z])|[\xa1\xa3][\xa1-\xbf]/i;

/** A name in whatever code page its writer's computer used. The guess may be wrong, but never fails. */
export function nameFrom(bytes: Uint8Array): string | undefined {
  const name = bytes.subarray(0, 4 * LONGEST_NAME);
  const looksChinese = CHINESE.test(singleByteText(name));
  for (const encoding of looksChinese ? ['utf-8', 'gbk'] : ['utf-8']) {
    try {
      return plainName(new TextDecoder(encoding, { fatal: true }).decode(name));
    } catch {
      // It is in some other encoding.
    }
  }
  return plainName(singleByteText(name));
}
