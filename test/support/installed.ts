import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { freshHome } from './command.ts';

/** A project that has the built library and its runtime dependencies, and no other package. */
export function projectWithLibrary(): string {
  const project = freshHome();
  const modules = join(project, 'node_modules');
  // A link would let the library find the dev dependencies beside its real folder.
  for (const part of ['package.json', 'dist/library']) {
    cpSync(part, join(modules, manifest.name, part), { recursive: true });
  }
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(modules, name), 'junction');
  }
  return project;
}
