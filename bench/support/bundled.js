import { isAbsolute, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'rolldown';

/** Loads a module that reaches past the package's exports into TypeScript. */
export async function importBundled(url) {
  const entry = fileURLToPath(url);
  const name = relative('.', entry).replace(/\W/g, '-');
  const outfile = resolve('node_modules/.cache/deduce-bench', `${name}.mjs`);
  await build({
    input: entry,
    platform: 'node',
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    output: { file: outfile, format: 'esm', codeSplitting: false },
  });
  return import(pathToFileURL(outfile));
}
