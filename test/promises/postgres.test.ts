// What the first release's server stored in PostgreSQL.
import { expect, test } from 'vitest';
import { run } from '../support/command.ts';
import { describeOnPostgres } from '../support/databases.ts';
import { startServe } from '../support/leaderboard.ts';
import { stoppedAt } from './clocks.ts';
import { frozenJson, frozenText } from './fixtures.ts';
import { restorePostgres } from './frozen-server.ts';
import { linesOf } from './written.ts';

const { serverTime, tokens, held, requests } = frozenJson('postgres.json');

describeOnPostgres("a server's database", () => {
  test('keeps its players, bans, codes, rankings, records, dailies and open games', async () => {
    const flags = ['--database', await restorePostgres(frozenText('postgres.sql'))];
    const server = await startServe(flags, { env: stoppedAt(serverTime) });
    const { stdout } = await run(['host', 'held', '--json', ...flags]);
    expect(linesOf(stdout).map((line) => JSON.parse(line))).toMatchObject(held);

    for (const { as, method, path, body, status, answer } of requests) {
      const response = await server.fetch(`/api/v1${path}`, {
        method,
        headers: as && { authorization: `Bearer ${tokens[as]}` },
        body: JSON.stringify(body),
      });
      const given = await response.json();
      expect([response.status, given], `${method} ${path}`).toMatchObject([status, answer]);
      // A refereed game that has ended is written to the byte as the release wrote it.
      if (answer.record) expect(JSON.stringify(given.record)).toBe(JSON.stringify(answer.record));
    }
  });
});
