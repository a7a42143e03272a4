import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { summarize } from '../../../src/games/summary.ts';
import { DataFile } from '../../../src/history/sqlite/data-file.ts';
import { SqliteHistory } from '../../../src/history/sqlite/sqlite-history.ts';
import { freshHome, run } from '../../support/command.ts';
import { minesRecord } from '../../support/records.ts';

export const databaseIn = (home: string) => join(home, 'deduce.db');

const gamesOf = (count: number) =>
  range(count).map((index) => minesRecord({ id: `game-${index}` }));

export const exportedLines = (count: number) => gamesOf(count).map((game) => JSON.stringify(game));

export async function homeWithGames(count: number): Promise<string> {
  const home = freshHome();
  const file = new DataFile(databaseIn(home), expect.unreachable);
  await new SqliteHistory(file).add(gamesOf(count).map(summarize));
  await file.close();
  return home;
}

export async function gamesIn(home: string) {
  const { stdout, stderr } = await run(['history', '--json'], { home });
  expect(stderr).toBe('');
  return stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
}

const OTHER_PROGRAM = `
  const { DatabaseSync } = require('@photostructure/sqlite');
  const database = new DatabaseSync(process.argv[1]);
  database.exec(process.argv[2]);
  console.log('done');
  process.stdin.resume().on('end', () => database.close());`;

/** Runs SQL in another program, which keeps its locks until it is closed or killed. */
export async function otherProgram(home: string, sql: string) {
  const child = spawn(process.execPath, ['-e', OTHER_PROGRAM, databaseIn(home), sql]);
  const closed = once(child, 'close');
  const kill = async () => {
    child.kill('SIGKILL');
    await closed;
  };
  onTestFinished(kill);
  await once(child.stdout, 'data');
  const close = async () => {
    child.stdin.end();
    await closed;
  };
  return { close, kill };
}
