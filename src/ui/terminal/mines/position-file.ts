import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../../core/result.ts';
import { decodeText } from '../../../core/text.ts';
import { checkPositionSize } from '../../../games/mines/pasted-position.ts';
import { readPositionLink } from '../../../games/mines/position-link.ts';

const WHOLE_PATH = /^['"]?(\/|~\/|file:\/\/|[a-z]:\\)[^\r\n]*$/i;

/** A terminal answers a dropped file by pasting its whole path. */
export function isDroppedPath(pasted: string): boolean {
  return WHOLE_PATH.test(pasted.trim());
}

/** The text of the file that is named, or the name itself if it is a link. Throws an InputError. */
export async function positionNamed(name: string): Promise<string> {
  if (readPositionLink(name)) return name;
  for (const path of [name, unquoted(name.trim())]) {
    const found = await stat(path).catch(() => undefined);
    if (!found) continue;
    if (found.isDirectory()) throw new InputError('it is a folder');
    // A device or a pipe might never end.
    if (!found.isFile()) throw new InputError('it is no ordinary file');
    checkPositionSize(found.size);
    const bytes = await readFile(path).catch(() => {
      throw new InputError('permission is denied');
    });
    return decodeText(bytes);
  }
  throw new InputError('there is no such file');
}

/** Terminals quote a dropped path, escape it for the shell, or write it as an address. */
function unquoted(typed: string): string {
  const inQuotes = /^(['"])(.*)\1$/.exec(typed)?.[2].replaceAll("'\\''", "'");
  const path = inQuotes ?? (process.platform === 'win32' ? typed : typed.replace(/\\(.)/g, '$1'));
  try {
    return fileURLToPath(path);
  } catch {
    return path.replace(/^~(?=\/)/, homedir);
  }
}
