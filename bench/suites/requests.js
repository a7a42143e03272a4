import { join } from 'node:path';
import { importBundled } from '../support/bundled.js';
import { withServer } from '../support/load.js';
import { inEmptyFolder } from '../support/pty.js';
import { median, ms } from '../support/report.js';

/** docs/hosting.md promises this of every request. */
const MOST_CPU_MS = 500;
const CROWD = { players: 100_000, results: 100_000 };
const RUNS = 3;
const BARE_RUNS = 50;

/** The CPU time that the server spends on each run of a request, which is made ready first. */
async function cpuTimes({ call, cpuMs }, prepare, runs) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const { path, ...request } = await prepare();
    const before = await cpuMs();
    await call(path, request);
    times.push((await cpuMs()) - before);
  }
  return times;
}

async function measureAll(server, requests) {
  const bareMs = median(await cpuTimes(server, () => ({ path: '/livez' }), BARE_RUNS));
  const rows = [];
  for (const { name, prepare } of requests) {
    const cpuMs = median(await cpuTimes(server, prepare, RUNS));
    rows.push({
      name,
      figure: `CPU ${ms(cpuMs)}`,
      baseline: `bare route ${ms(bareMs)}`,
      target: `< ${MOST_CPU_MS} ms`,
      met: cpuMs < MOST_CPU_MS,
    });
  }
  return { rows };
}

export async function* measures() {
  const data = await importBundled(new URL('../support/leaderboard-data.js', import.meta.url));
  const worst = await importBundled(new URL('../support/worst-requests.js', import.meta.url));
  const { rows } = await inEmptyFolder(async (folder) => {
    const database = join(folder, 'leaderboard.db');
    const lastToken = await data.fillRanking(database, CROWD);
    return withServer(database, (call, cpuMs) =>
      measureAll({ call, cpuMs }, worst.worstRequests({ call, database, lastToken, ...CROWD })),
    );
  });
  yield* rows;
}
