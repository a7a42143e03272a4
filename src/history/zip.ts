import { Unzip, type UnzipFile, UnzipInflate } from 'fflate';
import { plainText } from '../core/plain-text.ts';
import { InputError } from '../core/result.ts';
import { ZipError } from './game-files.ts';

const MOST_FILES = 200_000;
const MOST_BYTES = 16 * 1024 ** 3;

/** Replays pack to a tenth at best. A zip that grows far more was made to waste time. */
const MOST_GROWTH = 100;
const FREE_GROWTH_BYTES = 64 * 1024 ** 2;

/** Deflate can grow a thousandfold, so this bounds what is in memory at once. */
const SLICE_BYTES = 16 * 1024;

const [STORED, DEFLATED] = [0, 8];
const FLAGS_AT = 6;
const ENCRYPTED = 1;

interface Entry {
  name: string;
  /** Unpacked, and not yet taken. */
  parts: Uint8Array[];
  state: 'open' | 'whole' | 'damaged';
}

/** The files in a zip, unpacked as they are read. Each must be done with before the next. */
export async function* unzip(chunks: AsyncIterable<Uint8Array>) {
  const reader = new ZipReader(chunks);
  for (let entry = await reader.nextEntry(); entry; entry = await reader.nextEntry()) {
    const isHidden = /(^|\/)(\.[^./]|__MACOSX\/)/.test(entry.name);
    if (!isHidden && !entry.name.endsWith('/'))
      yield { name: entry.name, chunks: reader.partsOf(entry) };
    await reader.skip(entry);
  }
}

class ZipReader {
  readonly #slices: AsyncIterator<Uint8Array>;
  readonly #unzip = new Unzip((file) => this.#begin(file));
  readonly #waiting: Entry[] = [];
  #files = 0;
  #packedBytes = 0;
  #unpackedBytes = 0;
  #hasEnded = false;
  /** Kept until the files before it have been read. */
  #fault: ZipError | undefined;

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.#slices = slicesOf(chunks);
    this.#unzip.register(UnzipInflate);
  }

  async nextEntry(): Promise<Entry | undefined> {
    while (this.#waiting.length === 0 && (this.#fault || !this.#hasEnded)) await this.#readOn();
    return this.#waiting.shift();
  }

  async *partsOf(entry: Entry): AsyncGenerator<Uint8Array> {
    for (;;) {
      yield* entry.parts.splice(0);
      if (entry.state === 'damaged') throw new InputError('it is damaged, or has a password');
      if (entry.state === 'whole') return;
      await this.#readOn();
    }
  }

  async skip(entry: Entry): Promise<void> {
    while (entry.state === 'open') {
      entry.parts.length = 0;
      await this.#readOn();
    }
  }

  async #readOn(): Promise<void> {
    if (this.#fault) throw this.#fault;
    const cutShort = () => new ZipError('the zip is damaged or cut short');
    if (this.#hasEnded) throw cutShort();
    const { done = false, value = new Uint8Array() } = await this.#slices.next();
    if (this.#packedBytes === 0 && value[FLAGS_AT] & ENCRYPTED)
      throw new ZipError('the zip has a password: unpack it first');
    this.#hasEnded = done;
    this.#packedBytes += value.length;
    try {
      this.#unzip.push(value, done);
    } catch (error) {
      this.#fault = error instanceof ZipError ? error : cutShort();
    }
    if (this.#unpackedBytes > MOST_BYTES) throw new ZipError('the zip unpacks to over 16 GB');
    if (this.#unpackedBytes > FREE_GROWTH_BYTES + MOST_GROWTH * this.#packedBytes)
      throw new ZipError(`the zip unpacks to over ${MOST_GROWTH} times its size`);
  }

  #begin(file: UnzipFile): void {
    if (++this.#files > MOST_FILES) throw new ZipError(`the zip holds over ${MOST_FILES} files`);
    if (file.compression !== STORED && file.compression !== DEFLATED)
      throw new ZipError('the zip has a password or a rare kind of packing: unpack it first');
    const name = plainText(file.name.replaceAll('\\', '/'));
    const entry: Entry = { name, parts: [], state: 'open' };
    this.#waiting.push(entry);
    file.ondata = (error, part, isLast) => {
      this.#unpackedBytes += part?.length ?? 0;
      if (error) entry.state = 'damaged';
      if (entry.state !== 'open') return;
      entry.parts.push(part);
      if (isLast) entry.state = 'whole';
    };
    file.start();
  }
}

async function* slicesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += SLICE_BYTES)
      yield chunk.subarray(at, at + SLICE_BYTES);
  }
}
