import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { arbiterReplay } from '../support/arbiter-replays.js';
import { timeOf } from '../support/report.js';

const COMMAND = fileURLToPath(new URL('../../dist/cli/deduce.js', import.meta.url));
const PEAK = fileURLToPath(new URL('../support/peak.cjs', import.meta.url));
const REPLAYS = 10_000;
const FEW = 2000;

const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

function importInto(home, folders, expected) {
  const startedAt = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['-r', PEAK, COMMAND, 'import', ...folders],
    {
      env: { ...process.env, DEDUCE_HOME: home },
      encoding: 'utf8',
    },
  );
  if (!stdout.replaceAll(',', '').startsWith(`Imported ${expected} games.`))
    throw new Error(`The import went wrong: ${stdout}${stderr}`);
  return { ms: performance.now() - startedAt, peakMb: Number(stderr.split('\n').at(-1)) };
}

export function* measures() {
  const root = mkdtempSync(join(tmpdir(), 'deduce-bench-'));
  try {
    const folders = ['few', 'rest'].map((name) => join(root, name));
    for (const folder of folders) mkdirSync(folder);
    let bytes = 0;
    for (let number = 0; number < REPLAYS; number++) {
      const replay = arbiterReplay(number);
      bytes += replay.length;
      writeFileSync(join(folders[number < FEW ? 0 : 1], `${number}.avf`), replay);
    }
    const gzipMs = timeOf(() => {
      for (const folder of folders)
        for (const name of readdirSync(folder))
          gzipSync(readFileSync(join(folder, name)), { level: 1 });
    });
    const few = importInto(join(root, 'small'), folders.slice(0, 1), FEW);
    const all = importInto(join(root, 'large'), folders, REPLAYS);
    yield {
      name: `Import of 10,000 replays, ${Math.round(bytes / 2 ** 20)} MB`,
      figure: seconds(all.ms),
      baseline: `${seconds(gzipMs)} to gzip -1 them`,
      target: 'under 15 s',
      met: all.ms < 15_000,
    };
    yield {
      name: 'Its peak memory',
      figure: `${Math.round(all.peakMb)} MB`,
      baseline: `${Math.round(few.peakMb)} MB for 2,000`,
      target: 'flat: under 1.5×',
      met: all.peakMb < 1.5 * few.peakMb,
    };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
