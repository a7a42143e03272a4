// Installs and builds where that is needed, so that any npm script can be a fresh clone's first.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuilt } from './stamp.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
  });
}

function run(notice, command) {
  console.error(notice);
  // Standard input and output belong to the command that follows, which may be in a pipe.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * `npm start` uses `exec`, or else its shell would keep npm's signals from the command. Windows
 * has none, so it gets one that just runs the command. The failing `goto` is how npm's own batch
 * files avoid the question "Terminate batch job?" after Ctrl+C.
 */
function provideExec() {
  const batch = '@ECHO off\r\ngoto #_undefined_# 2>NUL || title %COMSPEC% & %*\r\n';
  writeFileSync('node_modules/.bin/exec.cmd', batch);
}

if (!isInstalled()) run('Installing dependencies...', 'npm ci --include=dev --ignore-scripts');
if (process.platform === 'win32') provideExec();
if (!isBuilt()) run('Building...', 'node scripts/build.js');
