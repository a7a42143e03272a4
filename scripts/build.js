import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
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

// The command is CommonJS, which Node starts far sooner than it does modules. What is imported late
// has files of its own, so that a start parses only what it runs.
await build({
  input: {
    deduce: 'src/cli/main.ts',
    'autoplay-worker': 'src/cli/mines/autoplay-worker.ts',
    'import-worker': 'src/cli/import-worker.ts',
    'solver-thread': 'src/ui/terminal/mines/solver-thread.ts',
  },
  platform: 'node',
  // SQLite and `open` have files beside their code. The server's libraries would slow every start.
  external: ['@photostructure/sqlite', 'open', ...SERVER_LIBRARIES].map(
    (name) => new RegExp(`^${name}(/|$)`),
  ),
  transform: { target: 'node20' },
  // Some late imports are there for the web app's sake.
  checks: { ineffectiveDynamicImport: false },
  output: {
    dir: 'dist/cli',
    format: 'cjs',
    strict: true,
    // Less text is quicker to parse. Names are kept for the server's log.
    minify: { mangle: false },
  },
});
chmodSync('dist/cli/deduce.js', 0o755);
writeFileSync('dist/cli/package.json', JSON.stringify({ type: 'commonjs' }));

await buildWeb({ configFile: 'vite.config.ts' });
// The typeface's licence must travel with it.
copyFileSync('node_modules/@fontsource-variable/outfit/LICENSE', 'dist/web/font-licence.txt');

const tsc = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.library.json'];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });

markBuilt(sources);
