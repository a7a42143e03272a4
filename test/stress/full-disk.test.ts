import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportedLines } from '../history/sqlite/homes.ts';
import { COMMAND, environment, freshHome, run } from '../support/command.ts';
import { seededMines } from '../support/seeded.ts';
import { chanceFrom, SEEDS } from './chance.ts';
import { homeWith, outputOf, PAST_GAMES, recordsIn } from './homes.ts';

const { args, safe } = seededMines('small', 'safe', 0);
const WIN = `${safe.map((cell) => cell + 1).join('\n')}\n`;

/** Runs the command where no file can grow past so many blocks of 512 bytes. */
function runWithRoom(blocks: number, home: string, args: string[], input = '') {
  const limited = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, COMMAND];
  const options = { env: environment({ home }), input, timeout: 60_000 };
  return spawnSync('sh', [...limited, ...args], { ...options, encoding: 'utf8' });
}

describe.skipIf(process.platform === 'win32')('a full disk (needs ulimit)', () => {
  const rooms = SEEDS.flatMap((seed) => {
    const { between } = chanceFrom(seed);
    return [between(0, 63), between(64, 400)];
  });

  test.each(rooms)('with %i blocks a win is stored, or the player is told', async (blocks) => {
    const home = await homeWith(PAST_GAMES);
    const { status, stdout, stderr } = runWithRoom(blocks, home, args, WIN);
    expect(status).toBe(0);
    expect(stdout).toContain('You win');

    const records = await recordsIn(home);
    expect(records).toEqual(expect.arrayContaining(PAST_GAMES));
    if (records.length === PAST_GAMES.length) expect(stderr).toMatch(/cannot save.*disk is full/);
    expect(readdirSync(home)).toEqual(['deduce.db']);
  });

  test('the history can be read with no room at all', async () => {
    const home = await homeWith(PAST_GAMES);
    expect(runWithRoom(0, home, ['export']).stdout).toBe(await outputOf(home, ['export']));
  });

  test('an import that runs out of room says so, and can be run again', async () => {
    const home = await homeWith(PAST_GAMES);
    const lines = exportedLines(300).join('\n');
    const { status, stderr } = runWithRoom(200, home, ['import', '-'], lines);
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringMatching(/disk is full/),
    });
    await outputOf(home, ['import', '-'], lines);
    expect(await recordsIn(home)).toHaveLength(303);
  });

  test('an export that runs out of room fails, and spares the one before it', async () => {
    const home = await homeWith(PAST_GAMES);
    const file = join(freshHome(), 'games.jsonl');
    await run(['export', file], { home });
    const before = readFileSync(file, 'utf8');
    expect(runWithRoom(1, home, ['export', file]).status).toBeGreaterThan(0);
    expect(readFileSync(file, 'utf8')).toBe(before);
  });
});
