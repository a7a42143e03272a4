import { importBundled } from '../support/bundled.js';
import { median, ms, timeOf } from '../support/report.js';

const DRILLS = 300;
const DRILL_TARGET_MS = 50;
const GAMES = 20;

const source = (path) => importBundled(new URL(`../../${path}`, import.meta.url));

export async function* measures() {
  yield* freshDrills();
  yield* ownDrills();
}

/** There is no warming up, so a game's first drill meets code that has never run. */
async function* freshDrills() {
  const { loadCourses } = await source('src/learn/course.ts');
  const { seededRandom } = await source('src/core/random.ts');
  for (const { game, teaching } of await loadCourses()) {
    for (const { id } of teaching.techniques) {
      const random = seededRandom(id);
      const times = Array.from({ length: DRILLS }, () => timeOf(() => teaching.deal(id, random)));
      const slowestMs = Math.max(...times);
      yield {
        name: `Drill of ${game} ${id}, slowest of ${DRILLS}`,
        figure: ms(slowestMs),
        baseline: `${ms(median(times))} at the median`,
        target: `under ${DRILL_TARGET_MS} ms`,
        met: slowestMs < DRILL_TARGET_MS,
      };
    }
  }
}

async function* ownDrills() {
  const { drillsIn } = await source('src/games/mines/teaching/own-drills.ts');
  const { reviewMines } = await source('src/games/mines/review/review.ts');
  const { MINES_LEVELS } = await source('src/games/mines/levels.ts');
  const { carelessGame } = await source('test/support/careless-games.ts');
  for (const level of ['expert', 'hard']) {
    const records = Array.from({ length: GAMES }, (_, game) =>
      carelessGame(MINES_LEVELS[level], `${game}`, { flags: game % 2, blunders: 150, guesses: 60 }),
    );
    const slowest = (work) => Math.max(...records.map((record) => timeOf(() => work(record))));
    const slowestMs = slowest(drillsIn);
    yield {
      name: `Finding drills on ${level}, slowest of ${GAMES}`,
      figure: ms(slowestMs),
      baseline: `${ms(slowest(reviewMines))} for the review`,
      target: 'under 1 s',
      met: slowestMs < 1000,
    };
  }
}
