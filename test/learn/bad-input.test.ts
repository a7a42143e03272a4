import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { keepSound } from '../../src/core/schema.ts';
import { summarize } from '../../src/games/summary.ts';
import { breakdownSchema, ownDrillSchema } from '../../src/history/learning.ts';
import { dueCount } from '../../src/learn/due.ts';
import { searchGames } from '../../src/learn/find-drills.ts';
import { type PracticeRequest, startPractice } from '../../src/learn/learner.ts';
import { LevelProgress } from '../../src/learn/level-progress.ts';
import { badData, runs } from '../support/bad-input.ts';
import { carelessGame } from '../support/careless-games.ts';
import { localPlayer } from '../support/players.ts';
import { setRecord } from '../support/records.ts';

const GAMES = [
  carelessGame({ width: 9, height: 9, mines: 15 }, 'seed', { blunders: 3 }),
  setRecord({ level: 'puzzle', wrongSets: 1 }),
];

test.each(GAMES)('a spoiled drill of $game is shown soundly, or passed over', async (record) => {
  const { player, history } = localPlayer();
  await history.add([summarize(record)]);
  await searchGames(player);
  const [drill] = await history.drills();
  const withBadTask = badData(drill.task).map((task) => ({ ...drill, task }));
  const property = fc.asyncProperty(fc.oneof(badData(drill), withBadTask), async (stored) => {
    await history.setDrills(record.id, keepSound(ownDrillSchema, [stored]));
    const { exercise } = await startPractice(player, { kind: 'drills', game: record.game }, 'seed');
    expect(exercise?.task.answers.length).toBeGreaterThan(0);
  });
  await fc.assert(property, runs(100));
});

test.each(GAMES)('a spoiled breakdown of $game never stops the advice', async (record) => {
  const { player, history } = localPlayer();
  const games = range(5).map((index) => summarize({ ...record, id: `game-${index}` }));
  await history.add(games);
  const load = () => LevelProgress.load(player, games[0].summary);
  const first = await load();
  while (first.unanalysed > 0) await first.analyseNext();
  const [good] = first.breakdowns;
  const property = fc.asyncProperty(badData(good), async (stored) => {
    const [kept = good] = keepSound(breakdownSchema, [stored]);
    await history.setBreakdown({ ...kept, id: good.id });
    const progress = await load();
    await progress.recall();
    expect(progress.advice.filter(({ savesMs }) => Number.isNaN(savesMs))).toEqual([]);
    expect(progress.techniques).toBeInstanceOf(Array);
  });
  await fc.assert(property, runs(100));
});

test.each<PracticeRequest>([
  { kind: 'lesson', id: 'features' },
  { kind: 'sprint', game: 'set' },
])('a $kind starts, whatever is left of its bookmark and the due times', async (request) => {
  const { player, history } = localPlayer();
  await history.add([summarize(GAMES[1])]);
  await searchGames(player);
  await dueCount(player);
  const left = await startPractice(player, request, 'seed');
  left.resume();
  left.answer({ isRight: true, reason: '' });
  await left.leave();
  const property = fc.asyncProperty(badData(await history.preferences()), async (stored) => {
    await history.setPreferences(stored);
    const practice = await startPractice(player, request, 'seed');
    expect(practice.exercise ?? practice.result).toBeDefined();
    expect(await dueCount(player)).toBeGreaterThanOrEqual(0);
  });
  await fc.assert(property, runs(100));
});
