import { copyFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { summarize } from '../../src/games/summary.ts';
import type { History } from '../../src/history/history.ts';
import { selectSeries } from '../../src/history/sqlite/queries.ts';
import { Sqlite } from '../../src/history/sqlite/sqlite.ts';
import { loadStatistics, statisticsJson } from '../../src/history/statistics.ts';
import { freshHome } from '../support/command.ts';
import { MemoryHistory } from '../support/memory-history.ts';
import { minesRecord, setRecord } from '../support/records.ts';
import { onDay, openHistory, THREE_PUZZLES } from './histories.ts';
import { databaseIn } from './sqlite/homes.ts';

const figuresOf = async (history: History) => (await loadStatistics(history)).map(statisticsJson);

const PRACTICE = [
  setRecord({ level: 'puzzle', origin: 'retried', startedAt: onDay(4), wrongSets: 3 }),
  minesRecord({ origin: 'retried', outcome: 'lost' }),
  minesRecord({ origin: 'retried', level: 'medium' }),
];

/** It finds two sets, in a second each, and then runs out of time. */
function lostGame() {
  const record = setRecord({ level: 'hard', msPerMove: 1000 });
  return { ...record, log: record.log.slice(0, 2), elapsedMs: 2000 + record.options.limitMs };
}

const HISTORIES = [
  ['in memory', () => new MemoryHistory()],
  ['in SQLite', () => openHistory().history],
] as const;

test.each(HISTORIES)('practice is listed, and changes no figure, %s', async (_, open) => {
  const history = open();
  await history.add([...THREE_PUZZLES, minesRecord()].map(summarize));
  const before = await loadStatistics(history);
  await history.add(PRACTICE.map(summarize));
  expect(await loadStatistics(history)).toEqual(before);
  expect(await history.summaries({ limit: 10 })).toHaveLength(7);
});

test.each(HISTORIES)('the sets of a level never won are timed, %s', async (_, open) => {
  const history = open();
  await history.add([summarize(lostGame())]);
  expect(await figuresOf(history)).toMatchObject([
    { played: 1, won: 0, bestMs: null, meanSetMs: 1000, medianSetMs: 1000 },
  ]);
});

test("the release's totals come right, whether or not its file can be written", async () => {
  const home = freshHome();
  const fixture = fileURLToPath(new URL('../fixtures/format-1/deduce.db', import.meta.url));
  copyFileSync(fixture, databaseIn(home));
  // A retried game, added up as the release did it, and a spoiled summary.
  const released = new Sqlite(databaseIn(home));
  released.exec(`
    insert into summaries select 'practice', game, level, variant, startedAt, 'retried', outcome,
      timeMs, scoreMs, 0, 0, '{"sets":6,"wrong":3}', '[70000]' from summaries where id = 'set-won';
    update totals set amount = amount + iif(key = 'sets', 6, 3) where level = 'untimed' and part = 'all';
    update summaries set measures = '{"bb', splitsMs = 'null' where id = 'mines-marks'`);
  released.close();

  const reader = new Sqlite(databaseIn(home), { readOnly: true });
  onTestFinished(() => reader.close());
  const ofSet = ({ game }) => game === 'set';
  const unmigrated = selectSeries(reader).filter(ofSet);
  expect(reader.version()).toBe(1);
  expect(unmigrated.find(({ level }) => level === 'untimed')).toMatchObject({
    outcomes: ['won'],
    totals: { all: { sets: 25, wrong: 2 } },
  });
  expect(unmigrated.find(({ level }) => level === 'hard').totals.splitsMs).not.toEqual({});

  const migrated = (await openHistory(home).history.series()).filter(ofSet);
  const byLevel = (one, other) => one.level.localeCompare(other.level);
  expect(migrated.sort(byLevel)).toEqual(unmigrated.sort(byLevel));
});
