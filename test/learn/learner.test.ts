import { afterEach, describe, expect, test, vi } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { GAME_IDS } from '../../src/games/registry.ts';
import { summarize } from '../../src/games/summary.ts';
import { attemptLines, exportLines } from '../../src/history/export-lines.ts';
import { Importer } from '../../src/history/importer.ts';
import { loadCourses } from '../../src/learn/course.ts';
import { dueCount } from '../../src/learn/due.ts';
import { searchGames } from '../../src/learn/find-drills.ts';
import { loadProgress, startPractice } from '../../src/learn/learner.ts';
import { loadSchedule } from '../../src/learn/schedule.ts';
import { offersFirstLesson } from '../../src/ui/shared/first-lesson.ts';
import { localPlayer } from '../support/players.ts';
import { setRecord } from '../support/records.ts';

const DAY_MS = 24 * 3_600_000;

afterEach(() => void vi.useRealTimers());

function answer(practice, isRight = true) {
  const { exercise } = practice;
  practice.answer({ isRight, reason: '' });
  practice.next();
  return exercise;
}

async function finish(practice) {
  while (!practice.result) answer(practice);
  await practice.leave();
}

/** A player whose one game had a wrong set in it. */
async function withMistake(origin = 'fresh') {
  const local = localPlayer();
  await local.history.add([summarize(setRecord({ wrongSets: 1, origin }))]);
  await searchGames(local.player);
  return local;
}

describe.each(GAME_IDS)('the course of %s', (game) => {
  const progressOf = async (player) =>
    (await loadProgress(player)).find((each) => each.game === game);

  test('can be taken from end to end, and changes no game or statistic', async () => {
    const { player, history } = localPlayer();
    for (let id = game; id; ) {
      const practice = await startPractice(player, { kind: 'lesson', id }, 'seed');
      await finish(practice);
      id = practice.result.nextLesson?.id;
    }
    const { lessons } = await progressOf(player);
    expect(lessons.length).toBeGreaterThan(4);
    expect(lessons.filter(({ done }) => !done)).toEqual([]);
    expect([await history.series(), await history.savedGames()]).toEqual([[], []]);
  });

  test('gives another task for a wrong answer, and goes on where it was left', async () => {
    const { player } = localPlayer();
    const [{ teaching }] = await loadCourses(game);
    const { id, stages } = teaching.lessons.find((lesson) => lesson.stages.length > 1);
    const first = await startPractice(player, { kind: 'lesson', id });
    answer(first, false);
    for (const _ of range(stages[0].count)) expect(answer(first).text).toBe(stages[0].text);
    answer(first, false);
    await first.leave();
    const second = await startPractice(player, { kind: 'lesson', id });
    expect([second.exercise.text, second.exercise]).toEqual([stages[1].text, first.exercise]);
    expect((await progressOf(player)).lessons.some(({ done }) => done)).toBe(false);
  });

  test('trains the technique that is missed, and tells its accuracy and speed', async () => {
    const { player, clock } = localPlayer();
    const { id: technique } = (await progressOf(player)).skills[3];
    const missed = await startPractice(player, { kind: 'drills', technique });
    for (const isRight of [false, false, false, true]) {
      clock.advance(2000);
      answer(missed, isRight);
    }
    await missed.leave();
    const form = { tries: 4, accuracy: 0.25, medianMs: 2000 };
    expect((await progressOf(player)).practiseNext).toMatchObject({
      id: technique,
      recent: form,
      weeks: [form],
    });
    const round = await startPractice(player, { kind: 'drills', game });
    expect(round.exercise.task.technique).toBe(technique);
  });

  test('has a sprint that gets harder, waits when it is left, and keeps a best', async () => {
    const { player, clock } = localPlayer();
    const left = await startPractice(player, { kind: 'sprint', game });
    expect([left.isPaused, left.pauseWords.button]).toEqual([true, 'Start']);
    left.resume();
    const { skills } = await progressOf(player);
    const dealt = range(4).map(() => answer(left).task.technique);
    expect(dealt).toEqual([0, 0, 0, 1].map((index) => skills[index].id));
    clock.advance(1000);
    const afterKill = async () => (await startPractice(player, { kind: 'sprint', game })).leftMs;
    await expect.poll(afterKill).toBe(179_000);
    await left.leave();
    clock.advance(600_000);
    const sprint = await startPractice(player, { kind: 'sprint', game });
    expect([sprint.pauseWords.button, sprint.exercise]).toEqual(['Resume', left.exercise]);
    sprint.resume();
    clock.advance(178_999);
    expect(sprint.result).toBeUndefined();
    clock.advance(1);
    expect(sprint.result.headline).toBe('Time is up. A new best!');
    await sprint.leave();

    const worse = await startPractice(player, { kind: 'sprint', game });
    worse.resume();
    for (const _ of range(3)) answer(worse, false);
    await worse.leave();
    expect([worse.result.headline, (await progressOf(player)).bestSprint]).toEqual([
      'That was the third miss.',
      4,
    ]);
  });
});

test("a game's mistake is due at once, comes first, and returns later each time it is right", async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { player, history } = await withMistake();
  const waits = [];
  for (const isRight of [false, true, true, true]) {
    expect(await dueCount(player)).toBe(1);
    const round = await startPractice(player, { kind: 'drills' });
    expect(answer(round, isRight).text).toMatch(/^From your game of/);
    expect(round.exercise.drillId).toBeUndefined();
    await round.leave();
    expect(await dueCount(player)).toBe(0);
    const [{ dueAt }] = await loadSchedule(history);
    waits.push((dueAt - Date.now()) / DAY_MS);
    vi.setSystemTime(dueAt);
  }
  expect(waits[0]).toBe(1);
  expect(new Set(waits).size).toBe(4);
  expect(waits).toEqual(waits.toSorted((a, b) => a - b));
});

test('a round of drills goes on from its bookmark, with the task that was on show', async () => {
  const { player } = await withMistake();
  const practice = await startPractice(player, { kind: 'drills' }, 'seed');
  for (const isRight of [true, false, false]) answer(practice, isRight);
  await practice.leave();
  const { seed, answers } = practice.bookmark;
  const again = await startPractice(player, { kind: 'drills' }, seed, answers);
  expect(again.progress).toBe('3 of 10 done');
  expect(again.exercise).toEqual(practice.exercise);
});

test('a player of one game is not drilled in the other', async () => {
  const round = await startPractice((await withMistake()).player, { kind: 'drills' });
  expect(new Set(range(10).map(() => answer(round).game))).toEqual(new Set(['set']));
});

test('the last lesson does not end a course that has others left', async () => {
  const last = await startPractice(localPlayer().player, { kind: 'lesson', id: 'scanning' });
  await finish(last);
  expect(last.result).toMatchObject({ headline: 'Lesson done.', nextLesson: { id: 'features' } });
});

test.each(['retried', 'foreign'])('a %s game yields no drills', async (origin) => {
  expect(await dueCount((await withMistake(origin)).player)).toBe(0);
});

test('lessons and the schedule travel by export and import, once', async () => {
  const { player, history } = await withMistake();
  await finish(await startPractice(player, { kind: 'drills', game: 'set' }));
  await finish(await startPractice(player, { kind: 'lesson', id: 'set' }));
  const lines = [];
  for (const part of [exportLines(history, expect.fail), attemptLines(history)]) {
    for await (const line of part) lines.push(line);
  }

  const other = localPlayer();
  const importAll = async () => {
    const importer = new Importer(other.history, expect.fail);
    await importer.addFile('all.jsonl', new Blob(lines).stream());
    return importer.finish();
  };
  expect(await importAll()).toBe(
    `Imported 1 game and ${lines.length - 1} attempts at lessons and drills.`,
  );
  expect(await importAll()).toBe('Imported 0 games, 1 already here.');
  await searchGames(other.player);
  expect(await loadProgress(other.player)).toEqual(await loadProgress(player));
  expect(await loadSchedule(other.history)).toEqual(await loadSchedule(history));
});

test('the first lesson is offered once, and never to someone who has played', async () => {
  const { player } = localPlayer();
  expect([await offersFirstLesson(player), await offersFirstLesson(player)]).toEqual([true, false]);
  expect(await offersFirstLesson((await withMistake()).player)).toBe(false);
});
