import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/result.ts';

/** What every server is told of this release. This code runs from its bundle in dist/cli. */
export const RELEASE = {
  version: manifest.version,
  webFolder: fileURLToPath(new URL('../web', import.meta.url)),
};

function dataFolder(): string {
  return resolve(process.env.DEDUCE_HOME || envPaths('deduce', { suffix: '' }).data);
}

export function historyPath(): string {
  return join(dataFolder(), 'deduce.db');
}

export function roomsFolder(): string {
  return join(dataFolder(), 'rooms');
}

/** A leaderboard's SQLite file or PostgreSQL address. */
export function serverDatabase(named: string | undefined): string {
  if (!named) return join(dataFolder(), 'leaderboard.db');
  if (/^(?!postgres(ql)?:)\w+:\/\//i.test(named)) {
    throw new InputError('A database is a file, or an address that begins postgres://.');
  }
  if (resolve(named) === historyPath()) {
    throw new InputError(`${named} is your own history. Give the leaderboard a file of its own.`);
  }
  return named;
}
