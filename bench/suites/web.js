import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { seededRandom } from 'deduce-games';
import { dealMines, MINES_LEVELS } from 'deduce-games/mines';
import {
  CHROMIUM,
  launchChromium,
  NO_CHROMIUM,
  serveBuild,
  WEB_BUILD,
} from '../../test/support/chromium.js';
import { median, ms } from '../support/report.js';

const MOVES = 40;
const FRAME_MS = 16;
const CONTEXT = { viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' };

const FIRST_GAMES = [
  {
    name: 'Minesweeper',
    address: 'mines/easy',
    target: '#cell-40',
    moved: '.board .open',
    hasWorker: true,
  },
  { name: 'Set', address: 'set/untimed', target: 'button.card', moved: '.card[aria-pressed=true]' },
];

/** The page's and the worker's scripts, from the home page to the first move. */
async function scriptKb(browser, url, { address, target, moved, hasWorker }) {
  const page = await browser.newPage(CONTEXT);
  const scripts = new Set();
  page.context().on('request', (request) => {
    if (request.url().endsWith('.js')) scripts.add(request.url().slice(url.length));
  });
  await page.goto(url);
  await page.click(`a[href="#/${address}"]`);
  await page.click(target);
  await page.waitForSelector(moved);
  await page.close();
  if (hasWorker && ![...scripts].some((path) => path.includes('worker')))
    throw new Error('The worker was not counted');
  const sizes = [...scripts].map((path) => gzipSync(readFileSync(join(WEB_BUILD, path))).length);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

/**
 * Runs in the page. Times a release until its frame is painted, less the idle wait for that frame,
 * which is the display's. This listener is added last, so it runs once the app's work is done.
 */
function timeNextRelease() {
  const countOpen = () => document.querySelectorAll('.board .open').length;
  const openBefore = countOpen();
  window.painted = new Promise((resolve) => {
    const time = ({ timeStamp }) => {
      const handlingMs = performance.now() - timeStamp;
      const drawn = openBefore === 0 || countOpen() > openBefore;
      requestAnimationFrame(() => {
        const frameAt = performance.now();
        // A message posted within a frame arrives once it has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ time: handlingMs + performance.now() - frameAt, drawn });
        port2.postMessage(0);
      });
    };
    addEventListener('mouseup', time, { once: true });
  });
}

async function clickToPaint(page, { x, y }) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))),
  );
  await page.evaluate(timeNextRelease);
  await page.mouse.up();
  const { time, drawn } = await page.evaluate(() => window.painted);
  if (!drawn) throw new Error('A move was drawn late, so its time was not all counted');
  return time;
}

async function emptyPageTimes(browser) {
  const page = await browser.newPage(CONTEXT);
  const times = [];
  while (times.length < MOVES) times.push(await clickToPaint(page, { x: 100, y: 100 }));
  await page.close();
  return times;
}

/** Opens safe cells that are in view, one at a time. */
async function gameTimes(browser, url, board) {
  const { width, height, mines } = board;
  const first = Math.floor(height / 2) * width + Math.floor(width / 2);
  const deal = dealMines(board, 'opening', first, seededRandom('bench'));
  const mined = new Set(deal.mines);
  const page = await browser.newPage(CONTEXT);
  await page.goto(`${url}#/mines/${width}x${height}x${mines}?seed=bench&deal=opening`);
  await page.click(`#cell-${first}`);
  await page.waitForSelector('.board .open');
  const distance = (cell) =>
    Math.hypot(
      (cell % width) - (first % width),
      Math.floor(cell / width) - Math.floor(first / width),
    );
  const times = [];
  while (times.length < MOVES) {
    const covered = await page.$$eval('.board .covered', (cells) =>
      cells.map(({ id }) => Number(id.replace('cell-', ''))),
    );
    const [cell] = covered
      .filter((each) => !mined.has(each))
      .sort((a, b) => distance(a) - distance(b));
    const box = await page.locator(`#cell-${cell}`).boundingBox();
    times.push(await clickToPaint(page, { x: box.x + 9, y: box.y + 9 }));
    await page.waitForSelector(`#cell-${cell}.open`);
  }
  await page.close();
  return times;
}

const ninetieth = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.9)];
const spread = (times) => `${ms(median(times))}, ${ms(ninetieth(times))}`;

export async function* measures() {
  if (!CHROMIUM) return yield { name: 'The web app', skipped: NO_CHROMIUM };
  const [browser, host] = await Promise.all([launchChromium(), serveBuild()]);
  try {
    for (const game of FIRST_GAMES) {
      const kb = await scriptKb(browser, host.url, game);
      yield {
        name: `Gzipped script to the first move, ${game.name}`,
        figure: `${kb.toFixed(1)} kB`,
        target: 'under 70 kB',
        met: kb < 70,
      };
    }
    const baseline = `${spread(await emptyPageTimes(browser))} empty page`;
    for (const [name, board] of [
      ['Expert', MINES_LEVELS.expert],
      ['255×255', { width: 255, height: 255, mines: 13_000 }],
    ]) {
      const times = await gameTimes(browser, host.url, board);
      yield {
        name: `Click to paint, ${name}, p50, p90`,
        figure: spread(times),
        baseline,
        target: `p90 under ${FRAME_MS} ms`,
        met: ninetieth(times) < FRAME_MS,
      };
    }
  } finally {
    await browser.close();
    host.close();
  }
}
