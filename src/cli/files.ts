import { createReadStream, createWriteStream, readdirSync } from 'node:fs';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join, parse, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError, messageOf } from '../core/result.ts';
import { historyPath } from './places.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

/** The bytes of a file, or of standard input for `-`. A failure is an InputError. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    throw new InputError(causeOf(error));
  }
}

/** Runs work on a file, and puts the file's name in front of any complaint about it. */
export async function inFile<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const name = path === '-' ? 'standard input' : path;
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}.`) : error;
  }
}

/** Writes a file in the current folder, with a number if its name is taken. Gives its path. */
export async function writeNew(fileName: string, text: string): Promise<string> {
  const { name, ext } = parse(fileName);
  for (let copy = 1; ; copy++) {
    const path = resolve(copy === 1 ? `${name}${ext}` : `${name}-${copy}${ext}`);
    try {
      await writeFile(path, text, { flag: 'wx' });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') continue;
      throw new InputError(`Cannot write ${path}: ${causeOf(error)}.`);
    }
  }
}

/** Writes beside the file and then swaps, so that a failure leaves an earlier one whole. */
export async function writeOut(
  path: string | undefined,
  content: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
): Promise<void> {
  if (path === undefined || path === '-') return pipeline(content, process.stdout, { end: false });
  const target = await realpath(path).catch(() => path);
  if (resolve(target) === (await realpath(historyPath()).catch(historyPath))) {
    throw new InputError(`${path} is the history itself. Write to another file.`);
  }
  const isSpecial = await stat(path).then(
    (found) => !found.isFile(),
    () => false,
  );
  const draft = isSpecial ? path : `${target}.${process.pid}.part`;
  try {
    await pipeline(content, createWriteStream(draft));
    if (!isSpecial) await rename(draft, target);
  } catch (error) {
    if (!isSpecial) await rm(draft, { force: true }).catch(() => undefined);
    throw new Error(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** The files in a folder and below it, but for hidden ones. Any other path is left for reading to judge. */
export function filesIn(path: string): string[] {
  try {
    const entries = readdirSync(path, { withFileTypes: true }).filter(
      ({ name }) => !name.startsWith('.'),
    );
    return entries
      .filter((entry) => entry.isDirectory() || entry.isFile() || entry.isSymbolicLink())
      .sort((a, b) => a.name.localeCompare(b.name))
      .flatMap((entry) =>
        entry.isDirectory() ? filesIn(join(path, entry.name)) : join(path, entry.name),
      );
  } catch {
    return [path];
  }
}
