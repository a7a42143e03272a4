import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM, launchChromium, NO_CHROMIUM, serveBuild } from '../../test/support/chromium.js';
import { importBundled } from '../support/bundled.js';
import { COMMAND, inEmptyFolder, inTerminal } from '../support/pty.js';
import { median, ms, timeOf } from '../support/report.js';

const SIZES = { many: 10_000, few: 10 };
const RUNS = 7;
const LIMIT_MS = 300;

function deduce(home, ...args) {
  const env = { ...process.env, DEDUCE_HOME: home };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    env,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`deduce ${args[0]} failed: ${stderr}`);
  return stdout;
}

async function medianOf(measure) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure());
  return median(times);
}

async function inTheTerminal({ home }) {
  return medianOf(() =>
    inTerminal(
      [COMMAND],
      async ({ read, type }) => {
        await read(/Quit/);
        const startedAt = performance.now();
        const shown = read(/Played/);
        // Up from the first entry come Quit, Settings and then Progress.
        type('\x1b[A\x1b[A\x1b[A\r');
        await shown;
        return performance.now() - startedAt;
      },
      home,
    ),
  );
}

/** Runs in the page: from the press on the link until the chart and the table of games are there. */
function timeOpening() {
  const startedAt = performance.now();
  document.querySelector('a[href="#/progress"]').click();
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector('.chart canvas') && document.querySelector('.outcome')
        ? resolve(performance.now() - startedAt)
        : requestAnimationFrame(look);
    look();
  });
}

async function inTheBrowser(browser, url, { file, count }) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${url}#/settings`);
  await page.getByLabel('Import').setInputFiles(file);
  await page.getByText(`Imported ${count} games`).waitFor({ timeout: 300_000 });
  await page.goto(`${url}#/progress/time`);
  await page.locator('.advice').waitFor({ state: 'attached', timeout: 300_000 });
  const time = await medianOf(async () => {
    await page.goto(`${url}#/`);
    await page.reload();
    await page.locator('.home').waitFor();
    return page.evaluate(timeOpening);
  });
  await page.close();
  return time;
}

async function compared(name, histories, measure) {
  const [many, few] = [await measure(histories.many), await measure(histories.few)];
  return {
    name: `${name} with 10,000 games`,
    figure: ms(many),
    baseline: `${ms(few)} with 10`,
    target: `under ${LIMIT_MS} ms`,
    met: many < LIMIT_MS,
  };
}

export async function* measures() {
  const { expertExport } = await importBundled(
    new URL('../support/stored-games.js', import.meta.url),
  );
  yield* await inEmptyFolder(async (folder) => {
    const histories = {};
    for (const [name, count] of Object.entries(SIZES)) {
      const [home, file] = [join(folder, name), join(folder, `${name}.jsonl`)];
      writeFileSync(file, expertExport(count));
      deduce(home, 'import', file);
      // This analyses the games, which is done once.
      const { games } = JSON.parse(deduce(home, 'progress', '--json'));
      if (games !== count) throw new Error(`Progress counted ${games} of ${count} games`);
      histories[name] = { home, file, count };
    }
    const command = ({ home }) => medianOf(() => timeOf(() => deduce(home, 'progress', '--json')));
    const results = [
      await compared('Progress in the terminal', histories, inTheTerminal),
      await compared('The whole progress command', histories, command),
    ];
    if (!CHROMIUM) return [...results, { name: 'Progress on the web', skipped: NO_CHROMIUM }];
    const [browser, host] = await Promise.all([launchChromium(), serveBuild()]);
    try {
      const measure = (history) => inTheBrowser(browser, host.url, history);
      return [...results, await compared('Progress on the web', histories, measure)];
    } finally {
      await browser.close();
      host.close();
    }
  });
}
