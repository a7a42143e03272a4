// Careless players, with no screen between them and the rules, so that every variant and lesson is met.
import { describe, expect, test } from 'vitest';
import { Match } from '../../src/core/match.ts';
import { range } from '../../src/core/numbers.ts';
import { seededRandom } from '../../src/core/random.ts';
import { MINES_LEVELS } from '../../src/games/mines/levels.ts';
import { parseRecord } from '../../src/games/parse-record.ts';
import { GAME_IDS } from '../../src/games/registry.ts';
import { setBackground } from '../../src/games/set/background.ts';
import { levelsOf } from '../../src/games/set/levels.ts';
import { describeEvent } from '../../src/games/set/messages.ts';
import { PALETTES } from '../../src/games/set/palettes.ts';
import { setRules } from '../../src/games/set/rules.ts';
import { SET_VARIANTS, type SetVariant } from '../../src/games/set/variants/variants.ts';
import { summarize } from '../../src/games/summary.ts';
import { loadCourses } from '../../src/learn/course.ts';
import { loadProgress, type PracticeRequest, startPractice } from '../../src/learn/learner.ts';
import type { Player } from '../../src/session/player.ts';
import { MinesTaskControls } from '../../src/ui/shared/mines/task-controls.ts';
import { SetTaskControls } from '../../src/ui/shared/set/task-controls.ts';
import type { TaskSetting } from '../../src/ui/shared/task-controls.ts';
import { setSubject } from '../games/subjects.ts';
import { goodMove } from '../support/cards.ts';
import { carelessGame } from '../support/careless-games.ts';
import { FakeClock } from '../support/clock.ts';
import { localPlayer } from '../support/players.ts';
import { HEADER, viewOf } from '../support/records.ts';
import { type Chance, chanceFrom, SEEDS } from './chance.ts';

/** What a sentence shows when a value was missing. */
const BROKEN_WORDS = /undefined|NaN|\[object/;

const MOST_MOVES = 80;
const TASKS = 8;

function carelessSetGame(variant: SetVariant, level, chance: Chance) {
  const { options, deal: dealWith, wildMove } = setSubject(level, variant, chance.oneIn(3));
  const random = seededRandom(`${chance.between(0, 1e9)}`);
  const deal = dealWith(random);
  const clock = new FakeClock();
  const match = new Match(setRules, { ...HEADER, id: level, options, deal }, clock.now);
  const state = setRules.start(options, deal);
  for (let moves = 0; moves < MOST_MOVES && !match.outcome; moves++) {
    const move = chance.oneIn(3) ? goodMove(state, moves) : wildMove(viewOf(match), random);
    clock.advance(chance.between(0, chance.oneIn(15) ? 60_000 : 2000));
    if (match.act(move).ok) setRules.play(state, move, match.elapsedMs);
    expect(`${describeEvent(viewOf(match), PALETTES.clear) ?? ''}`).not.toMatch(BROKEN_WORDS);
  }
  match.act({ type: 'resign' });
  return match.record();
}

/** Each gives a function that makes one random act. */
const MONKEYS = {
  mines(setting: TaskSetting, chance: Chance) {
    const controls = new MinesTaskControls(setting, () => {});
    const { length } = controls.position.tiles;
    return () => controls[chance.pick(['open', 'flag', 'chord'])](chance.between(-1, length));
  },
  set(setting: TaskSetting, chance: Chance) {
    const controls = new SetTaskControls(setting);
    return () => {
      if (chance.oneIn(3)) controls.choose(chance.pick([...'yn12345']));
      else controls.pick(chance.between(-1, 12));
    };
  },
};

/** Answers at random. Every other answer is then called right, so that later stages are reached. */
async function practise(player: Player, request: PracticeRequest, chance: Chance, tasks: number) {
  const practice = await startPractice(player, request, `${chance.between(0, 1e9)}`);
  practice.resume();
  for (let done = 0; done < tasks && practice.exercise; done++) {
    const { game, task, text } = practice.exercise;
    let verdict;
    const act = MONKEYS[game]({ player, task, answer: (given) => (verdict = given) }, chance);
    for (let acts = 0; !verdict && acts < 20_000; acts++) act();
    expect(verdict, JSON.stringify(task)).toBeDefined();
    expect(`${text} ${task.question} ${verdict.reason}`).not.toMatch(BROKEN_WORDS);
    practice.answer({ ...verdict, isRight: verdict.isRight || done % 2 === 0 });
    practice.next();
  }
  await practice.leave();
  return practice;
}

const courses = await loadCourses();

describe.each(SEEDS)('seed %i', (seed) => {
  test.each(SET_VARIANTS)(
    'careless games of %s are kept, reviewed and drilled',
    async (variant) => {
      const chance = chanceFrom('variant', variant, seed);
      const { player, history } = localPlayer();
      for (const level of levelsOf(variant)) {
        const record = parseRecord(
          JSON.parse(JSON.stringify(carelessSetGame(variant, level, chance))),
        );
        await history.add([summarize(record)]);
        const review = await setBackground.review(record, { palette: 'clear' });
        expect(JSON.stringify(review)).not.toMatch(BROKEN_WORDS);
      }
      await practise(player, { kind: 'drills', game: 'set' }, chance, TASKS);
      const { teaching } = courses[GAME_IDS.indexOf('set')];
      expect((await history.drills()).filter(({ task }) => !teaching.isTask(task))).toEqual([]);
    },
  );

  test('careless games of Minesweeper are drilled', async () => {
    const chance = chanceFrom('drills', seed);
    const { player, history } = localPlayer();
    for (const game of range(4)) {
      const habits = { flags: chance.oneIn(2), blunders: 12, guesses: 6 };
      const record = carelessGame(MINES_LEVELS.intermediate, `${seed} ${game}`, habits);
      await history.add([summarize({ ...record, id: `game-${game}` })]);
    }
    await practise(player, { kind: 'drills', game: 'mines' }, chance, TASKS);
    expect((await history.attempts()).filter(({ subject }) => subject)).not.toEqual([]);
  });

  test.each(courses)('random answers get through all that $game teaches', async (course) => {
    const { game, teaching } = course;
    const chance = chanceFrom('course', game, seed);
    const { player } = localPlayer();
    for (const { id } of teaching.lessons) {
      await practise(player, { kind: 'lesson', id }, chance, Infinity);
    }
    for (const { id } of teaching.techniques) {
      await practise(player, { kind: 'drills', technique: id }, chance, 2);
    }
    await practise(player, { kind: 'sprint', game }, chance, TASKS);
    const { lessons, skills } = (await loadProgress(player)).find((each) => each.game === game);
    expect(lessons.filter(({ done }) => !done)).toEqual([]);
    expect(skills.filter(({ tries }) => tries === 0)).toEqual([]);
  });
});
