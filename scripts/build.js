import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { build as buildWeb } from 'vite';
import { fingerprint, markBuilt } from './stamp.js';

const SERVER_LIBRARIES = [
  '@hono/node-server',
  'hono',
  'ipaddr.js',
  'kysely',
  'pg',
  'pino',
  'rate-limiter-flexible',
];

const sources = fingerprint();
rmSync('dist', { recursive: true, force: true });

// The command is one CommonJS file, which Node starts far sooner than it does many modules.
await build({
  entryPoints: { deduce: 'src/cli/main.ts', 'autoplay-worker': 'src/cli/mines/autoplay-worker.ts' },
  outdir: 'dist/cli',
  bundle: true,
  // Less text is quicker to parse. Names are kept for the server's log.
  minifyWhitespace: true,
  minifySyntax: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  // SQLite and `open` have files beside their code. The server's libraries would slow every start.
  external: ['@photostructure/sqlite', 'open', ...SERVER_LIBRARIES],
  // CommonJS has no import.meta.
  define: { 'import.meta.url': 'ownUrl' },
  banner: {
    js: "'use strict'; const ownUrl = require('node:url').pathToFileURL(__filename).href;",
  },
});
writeFileSync('dist/cli/package.json', JSON.stringify({ type: 'commonjs' }));

await buildWeb({ configFile: 'vite.config.ts' });
// The typeface's licence must travel with it.
copyFileSync('node_modules/@fontsource-variable/outfit/LICENSE', 'dist/web/font-licence.txt');

const tsc = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.library.json'];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });

markBuilt(sources);
