// This reaches past the package's exports into TypeScript, so it is bundled before it is loaded.

import { join } from 'node:path';
import { range } from '../../src/core/numbers.ts';
import { seededRandom } from '../../src/core/random.ts';
import { dealMines } from '../../src/games/mines/dealer.ts';
import { levelOf } from '../../src/games/mines/levels.ts';
import { summarize } from '../../src/games/summary.ts';
import { DataFile } from '../../src/history/sqlite/data-file.ts';
import { SqliteHistory } from '../../src/history/sqlite/sqlite-history.ts';
import { Player } from '../../src/session/player.ts';
import { minesRecord, setRecord } from '../../test/support/records.ts';

const BATCH = 5000;
const HOUR_MS = 3_600_000;

function fail(notice) {
  throw new Error(notice);
}

async function withHistory(home, use) {
  const file = new DataFile(join(home, 'deduce.db'), fail);
  try {
    return await use(new SqliteHistory(file));
  } finally {
    file.close();
  }
}

/** Half are won games of Set with the whole deck, and half Minesweeper. Each has its own times. */
export function fill(home, count) {
  const random = seededRandom('bench');
  const models = range(20).flatMap((seed) => [
    summarize(setRecord({ seed: `${seed}` })),
    summarize(minesRecord({ seed: `${seed}`, outcome: seed % 3 === 0 ? 'lost' : 'won' })),
  ]);

  function gameAt(index) {
    const { record, summary } = models[index % models.length];
    const id = index.toString(16).padStart(32, '0');
    const startedAt = new Date(Date.UTC(2014, 0) + index * HOUR_MS).toISOString();
    const splitsMs = summary.splitsMs.map(() => 1000 + random.below(30_000));
    const timeMs = splitsMs.reduce((total, split) => total + split, 5000 + random.below(60_000));
    return {
      record: { ...record, id, startedAt },
      summary: { ...summary, id, startedAt, timeMs, scoreMs: timeMs, splitsMs },
    };
  }

  return withHistory(home, async (history) => {
    for (const batch of range(count / BATCH)) {
      await history.add(range(BATCH).map((index) => gameAt(batch * BATCH + index)));
    }
  });
}

/** An export of won Expert games, three hours apart, each at a pace of its own. */
export function expertExport(count) {
  const random = seededRandom('bench');
  const models = range(10).map((seed) => minesRecord({ level: 'expert', seed: `${seed}` }));
  const lines = range(count).map((index) => {
    const model = models[index % models.length];
    const pace = 0.5 + random.below(1000) / 1000;
    const log = model.log.map((action) => ({ ...action, atMs: Math.round(action.atMs * pace) }));
    const startedAt = new Date(Date.UTC(2020, 0) + index * 3 * HOUR_MS).toISOString();
    return JSON.stringify({
      ...model,
      id: `game-${index}`,
      startedAt,
      log,
      elapsedMs: log.at(-1).atMs,
    });
  });
  return `${lines.join('\n')}\n`;
}

/** Tries at a thousand of the player's own drills, and at fresh ones. */
export function fillAttempts(home, count) {
  const task = { technique: '1-1', question: '', position: {}, answers: [] };
  const playedAt = new Date(Date.UTC(2014, 0)).toISOString();
  const drills = range(1000).map((step) => ({
    id: `game-${step}`,
    game: 'mines',
    from: 'game',
    playedAt,
    why: '',
    task,
  }));
  const attempts = range(count).map((index) => ({
    id: `${index}`,
    game: 'mines',
    at: new Date(Date.UTC(2014, 0) + index * HOUR_MS).toISOString(),
    kind: 'drill',
    subject: index % 2 === 0 ? '' : drills[index % drills.length].id,
    technique: task.technique,
    score: index % 7 === 0 ? 0 : 1,
    timeMs: 4000,
  }));
  return withHistory(home, async (history) => {
    await history.setDrills('game', drills);
    await history.addAttempts(attempts);
  });
}

/** Plays a board nearly to its end, and gives the time that each move took to play and save. */
export function timeMoves(home, board) {
  return withHistory(home, async (history) => {
    const player = new Player(history);
    player.notices.printWith(fail);
    const deal = dealMines(board, 'opening', 0, seededRandom('bench'));
    const laid = { origin: 'retried', deal };
    const { id, seat } = await player.start({
      game: 'mines',
      level: levelOf(board),
      deal: deal.kind,
      laid,
    });
    const mines = new Set(deal.mines);
    const times = [];
    for (const cell of range(board.width * (board.height - 1))) {
      if (mines.has(cell)) continue;
      const { step } = seat.frame;
      const startedAt = performance.now();
      await seat.act({ type: 'open', cell });
      // The save follows the move, before the event loop turns.
      await new Promise(setImmediate);
      if (seat.frame.step > step) times.push(performance.now() - startedAt);
    }
    const { log } = await history.claim(id, 'bench');
    if (log.length < times.length) fail(`Only ${log.length} of ${times.length} moves were saved`);
    await player.leave();
    return times;
  });
}
