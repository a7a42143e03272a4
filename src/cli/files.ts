import {
  createReadStream,
  createWriteStream,
  type Dirent,
  readdirSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join, parse, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError, messageOf } from '../core/result.ts';
import { filesOfDatabase } from '../history/sqlite/file-names.ts';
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

/** Whether an argument is a link that holds its content, in place of a file. Nothing is fetched. */
export const isLink = (argument: string) => /^(https?:\/\/|#\/)/.test(argument);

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
  beforeSwap?: (earlier: string, draft: string) => Promise<void>,
): Promise<void> {
  if (path === undefined || path === '-') return pipeline(content, process.stdout, { end: false });
  const target = await realpath(path).catch(() => path);
  const history = await realpath(historyPath()).catch(historyPath);
  if (filesOfDatabase(history).includes(resolve(target))) {
    throw new InputError(`${path} is the history itself. Write to another file.`);
  }
  const isSpecial = await stat(path).then(
    (found) => !found.isFile(),
    () => false,
  );
  const draft = isSpecial ? path : `${target}.${process.pid}.part`;
  try {
    await pipeline(content, createWriteStream(draft));
    if (isSpecial) return;
    await beforeSwap?.(target, draft);
    await rename(draft, target);
  } catch (error) {
    if (!isSpecial) await rm(draft, { force: true }).catch(() => undefined);
    throw new Error(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** A file to import. One that the player did not name was found in a folder. */
export interface FoundFile {
  path: string;
  isNamed: boolean;
  /** Undefined unless it is an ordinary file. */
  size?: number;
}

/** The files in a folder and below it, but for hidden ones. Any other path is left for reading to judge. */
export function filesIn(path: string, isNamed = true): FoundFile[] {
  try {
    const found = path === '-' ? undefined : statSync(path);
    if (!found?.isDirectory())
      return [{ path, isNamed, size: found?.isFile() ? found.size : undefined }];
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !entry.name.startsWith('.') && isFollowed(path, entry))
      .map(({ name }) => name)
      .sort(new Intl.Collator().compare)
      .flatMap((name) => filesIn(join(path, name), false));
  } catch {
    return [{ path, isNamed }];
  }
}

/** A link to a folder could lead round in a circle, and a pipe could be waited on for ever. */
function isFollowed(folder: string, entry: Dirent): boolean {
  if (!entry.isSymbolicLink()) return entry.isDirectory() || entry.isFile();
  try {
    return statSync(join(folder, entry.name)).isFile();
  } catch {
    // Reading it will say what is wrong.
    return true;
  }
}

const SMALL_FILE_BYTES = 1024 * 1024;

/** As `readChunks`, but a small file is read at once: a stream would cost more than its replay. */
export async function* chunksOf({ path, size }: FoundFile): AsyncGenerator<Uint8Array> {
  if (size === undefined || size > SMALL_FILE_BYTES) return yield* readChunks(path);
  try {
    yield readFileSync(path);
  } catch (error) {
    throw new InputError(causeOf(error));
  }
}
