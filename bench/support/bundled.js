import { basename, isAbsolute, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'rolldown';

/** Loads a module that reaches past the package's exports into TypeScript. */
export async function importBundled(url) {
  const entry = fileURLToPath(url);
  const outfile = resolve('node_modules/.cache/deduce-bench', `${basename(entry)}.mjs`);
  await build({
    input: entry,
    platform: 'node',
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    output: { file: outfile, format: 'esm', codeSplitting: false },
  });
  return import(pathToFileURL(outfile));
}
