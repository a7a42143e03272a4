import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import type { GameRecord } from '../../src/core/record.ts';
import { DataFile } from '../../src/history/sqlite/data-file.ts';
import { SqliteHistory } from '../../src/history/sqlite/sqlite-history.ts';
import { databaseIn } from '../history/sqlite/homes.ts';
import { COMMAND, environment, freshHome } from '../support/command.ts';
import { chanceFrom, SEEDS } from './chance.ts';
import { recordsIn } from './homes.ts';

const ARGS = ['mines', '--level', 'expert', '--deal', 'safe', '--seed', 'seed'];
const MOVES = ['F2', 'F3', 'F4', '1', 'give up'];
/** Far more than is played before the kill, so that the command is always at work. */
const SCRIPT = range(500).flatMap(() => [...MOVES, 'y']);

/** Kills the command soon after it has answered so many lines. Gives the lines that it answered. */
async function playUntilKilled(home: string, lines: number, delayMs: number): Promise<string[]> {
  const child = spawn(process.execPath, [COMMAND, ...ARGS], { env: environment({ home }) });
  let answered = -1;
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
    answered = output.split('> ').length - 2;
    if (answered >= lines) setTimeout(() => child.kill('SIGKILL'), delayMs);
  });
  child.stdin.on('error', () => undefined).write(`${SCRIPT.join('\n')}\n`);
  expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
  return SCRIPT.slice(0, answered);
}

async function unfinishedIn(home: string): Promise<GameRecord[]> {
  const file = new DataFile(databaseIn(home), expect.fail);
  const history = new SqliteHistory(file);
  const saves = await history.savedGames();
  const records = await Promise.all(saves.map(({ id }) => history.claim(id, 'test')));
  file.close();
  return records as GameRecord[];
}

describe.each(SEEDS)('seed %i', (seed) => {
  test.each(range(4))('kill %i loses no answered move and no finished game', async (kill) => {
    const { between } = chanceFrom(seed, kill);
    const home = freshHome();
    const answered = await playUntilKilled(home, between(0, 40), between(0, 10));

    const finished = await recordsIn(home);
    const givenUp = answered.filter((line) => line === 'give up');
    expect(finished.length).toBeGreaterThanOrEqual(givenUp.length);
    const stored = [...finished, ...(await unfinishedIn(home))].flatMap(({ log }) => log);
    const moves = answered.filter((line) => MOVES.includes(line));
    expect(stored.length).toBeGreaterThanOrEqual(moves.length);
  });
});
