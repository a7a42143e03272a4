import type { NamedBytes } from '../../../core/game-files.ts';
import { InputError } from '../../../core/result.ts';
import { ByteReader, nameFrom } from './bytes.ts';

/** The replays of a sitting of Metasweeper. Those before any damage are still given. */
export function unpackEvfs(fileName: string, bytes: Uint8Array): Iterable<NamedBytes> | undefined {
  if (/\.evfs$/i.test(fileName)) return replaysIn(bytes);
  if (bytes[0] !== 0) return undefined;
  // It has no magic number, so under another name it must fit to its last byte.
  try {
    return [...replaysIn(bytes)];
  } catch {
    return undefined;
  }
}

function* replaysIn(bytes: Uint8Array): Generator<NamedBytes> {
  const reader = new ByteReader(bytes);
  const version = reader.u8();
  if (version !== 0) throw new InputError(`its EVFS version ${version} is unknown`);
  const checksumLength = reader.u16();
  do {
    const name = nameFrom(reader.takeUntil(0)) ?? 'replay';
    const replay = reader.take(reader.uint(4));
    if (replay.length === 0) throw new InputError('one of its replays is empty');
    reader.take(checksumLength);
    yield { name: /\.evf$/i.test(name) ? name : `${name}.evf`, bytes: replay };
  } while (reader.at < bytes.length);
}
