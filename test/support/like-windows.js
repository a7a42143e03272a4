// Preloaded into a command, it refuses as Windows does to move or delete a file that is open.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { openFiles } from './open-files.js';

for (const [owner, name] of [
  [fs, 'rmSync'],
  [fs, 'renameSync'],
  [fs.promises, 'rm'],
  [fs.promises, 'rename'],
]) {
  const original = owner[name];
  owner[name] = (path, ...rest) => {
    if (openFiles().includes(resolve(path))) throw new Error(`EBUSY: ${path} is open`);
    return original(path, ...rest);
  };
}
syncBuiltinESMExports();
