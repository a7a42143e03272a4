import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { splitLevel } from '../../../src/core/variants.ts';
import { TECHNIQUES as MINES_TECHNIQUES } from '../../../src/games/mines/techniques.ts';
import { differingIn, FEATURES, featureOf } from '../../../src/games/set/cards.ts';
import { dealSet } from '../../../src/games/set/dealer.ts';
import { standardOptions } from '../../../src/games/set/levels.ts';
import { PALETTES } from '../../../src/games/set/palettes.ts';
import { setRules } from '../../../src/games/set/rules.ts';
import { drillsIn } from '../../../src/games/set/teaching/drills.ts';
import { judge } from '../../../src/games/set/teaching/judge.ts';
import { setTeaching } from '../../../src/games/set/teaching/teaching.ts';
import { SET } from '../../../src/games/set/variants/groups.ts';
import { SET_VARIANTS, variantOf } from '../../../src/games/set/variants/variants.ts';
import { deckStartingWith, goodMove, TWELVE_WITH_NO_SET, wrongSet } from '../../support/cards.ts';
import { setRecord } from '../../support/records.ts';

const { deal, disguise, isTask, lessons, techniques } = setTeaching;
const STAGES = lessons.flatMap(({ stages }) => stages);

const isSet = (cards) =>
  differingIn(cards).every(
    (feature) => new Set(cards.map((c) => featureOf(c, feature))).size === 3,
  );

function everyChoiceOf(count, items) {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    everyChoiceOf(count - 1, items.slice(index + 1)).map((rest) => [item, ...rest]),
  );
}

const setsAmong = (cards) => everyChoiceOf(3, cards).filter(isSet);
const kindsOf = ({ answers }) => answers.map((set) => differingIn(set).join()).sort();

test.each(techniques.map(({ id }, index) => [id, index + 1] as const))(
  'in a fresh drill of %s, every set is an answer and is of that kind',
  (id, differing) => {
    const random = seededRandom(id);
    for (const _ of range(100)) {
      const task = deal(id, random);
      const sets = setsAmong(task.position.table);
      expect(new Set(task.position.table).size).toBe(12);
      expect(task.answers).toEqual(sets);
      expect(new Set(sets.map((set) => differingIn(set).length))).toEqual(new Set([differing]));
    }
  },
);

test("no technique has the name of one of Minesweeper's", () => {
  const ids = [...techniques, ...MINES_TECHNIQUES].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

describe('the course', () => {
  test.each(STAGES.map(({ technique }) => technique))('%s is judged as the rules say', (name) => {
    const random = seededRandom(name);
    for (const _ of range(15)) {
      const task = deal(name, random);
      const { ask, given, table } = task.position;
      expect(isTask(task)).toBe(true);
      const tries =
        {
          set: everyChoiceOf(3 - given.length, table).map((cards) => [
            cards,
            isSet([...given, ...cards]),
          ]),
          whether: ['yes', 'no'].map((word) => [
            word,
            table.length === 0 && isSet(given) === (word === 'yes'),
          ]),
          flaw: FEATURES.map((each) => [
            each,
            new Set(given.map((card) => featureOf(card, each))).size === 2,
          ]),
        }[ask] ?? table.map((card) => [[card], !differingIn([card, ...given]).includes(ask)]);
      const judged = tries.map(([answer]) => judge(task, answer, PALETTES.clear).verdict.isRight);
      expect(judged).toEqual(tries.map(([, isRight]) => isRight));
      expect(new Set(judged).size).toBe(2);
    }
  });

  test('names colours only in its reasons, and those by the palette in use', () => {
    const random = seededRandom('colours');
    const colours = /\b(blue|orange|purple|red|green|yellow)\b/;
    for (const { technique, text } of STAGES) {
      expect(`${text} ${deal(technique, random).question}`).not.toMatch(colours);
    }
    const reasons = range(20).map(() => {
      const task = deal('same-colour', random);
      return judge(task, [task.position.table[0]], PALETTES.vivid).verdict.reason;
    });
    expect(reasons.join()).toMatch(/\bred\b/);
    expect(reasons.join()).not.toMatch(/orange|purple/);
  });

  test('leads to an untimed game of junior, with its own cards', () => {
    const { playNext, stages } = lessons.find(({ id }) => id === 'first-game');
    expect(splitLevel(playNext)).toEqual({ level: 'untimed', variant: 'junior' });
    const cards = stages.flatMap(
      ({ technique }) => deal(technique, seededRandom('')).position.table,
    );
    expect(variantOf({ variant: 'junior' }).deck).toEqual(expect.arrayContaining(cards));
  });
});

test('a disguise has other cards, and the same kinds of set', () => {
  const random = seededRandom('disguise');
  const [{ task: mega }] = drillsIn(setRecord({ variant: 'mega', wrongSets: 1 }));
  for (const task of [mega, ...techniques.map(({ id }) => deal(id, random))]) {
    const disguised = disguise(task, random);
    expect(disguised.position.table.toSorted()).not.toEqual(task.position.table.toSorted());
    expect(disguised.answers).toEqual(setsAmong(disguised.position.table));
    expect(kindsOf(disguised)).toEqual(kindsOf(task));
  }
});

test('a stored task that was spoiled is refused', () => {
  const task = deal('two-differ', seededRandom('stored'));
  const { position } = task;
  const [first, ...others] = position.table;
  const withTable = (table) => ({ position: { ...position, table } });
  expect(isTask(JSON.parse(JSON.stringify(task)))).toBe(true);
  for (const spoiled of [
    { position: null },
    { position: { ...position, ask: 'flaw' } },
    { answers: [] },
    { answers: [[first]] },
    { ...withTable(TWELVE_WITH_NO_SET), answers: [] },
    withTable([]),
    withTable(range(13)),
    ...[-1, 0.5, 100, 400, '1', others[0]].map((card) => withTable([card, ...others])),
  ]) {
    expect(isTask({ ...task, ...spoiled })).toBe(false);
  }
});

describe("a game's drills", () => {
  /** A won game, with so many seconds before each move. A negative number adds a wrong claim. */
  function played(
    seconds: number[],
    variant?,
    deal = dealSet('untimed', seededRandom('seed'), variant),
  ) {
    const options = standardOptions('untimed', variant);
    const state = setRules.start(options, deal);
    const log = [];
    let atMs = 0;
    const play = (move) => {
      log.push({ ...move, atMs });
      setRules.play(state, move, atMs);
    };
    for (let turn = 0; !setRules.outcome(state); turn++) {
      atMs += Math.abs(seconds[turn] ?? 2) * 1000;
      if (seconds[turn] < 0) play({ type: 'claim', cards: wrongSet(setRules.view(state, true)) });
      play(goodMove(state));
    }
    return { ...setRecord({ variant }), deal, log };
  }

  test('a quick game has none, and one wrong claim gives one', () => {
    expect(drillsIn(played([]))).toEqual([]);
    const record = played([-2]);
    const [drill, ...others] = drillsIn(record);
    expect(others).toEqual([]);
    expect(drill).toMatchObject({ step: 0, why: expect.stringContaining('failed') });
    const { table } = drill.task.position;
    expect(table).toHaveLength(6);
    expect(table).toEqual(expect.arrayContaining(record.log[0].cards));
    expect(table.filter((card) => record.deal.cards.indexOf(card) >= 12).length).toBeLessThan(2);
    expect(drill.task.answers).toEqual(setsAmong(table));
  });

  test('a wrong set is filed under the kind that it nearly was', () => {
    // They differ in count, and the shape fails.
    const cards = [0, 27, 55];
    const record = played([], undefined, deckStartingWith(cards));
    const [{ task }] = drillsIn({ ...record, log: [{ type: 'claim', cards, atMs: 1 }] });
    expect(task.technique).toBe('one-differs');
    expect(task.answers.map((set) => differingIn(set).length)).toContain(1);
  });

  test('a long look is cut down to nine cards with just the set that was found', () => {
    const record = played([40]);
    const [{ why, task }, ...others] = drillsIn(record);
    expect([why, others]).toEqual([expect.stringContaining('40.0 s'), []]);
    expect(task.position.table).toHaveLength(9);
    expect(setsAmong(task.position.table)).toEqual([record.log[0].cards]);
    expect(task.technique).toBe(techniques[differingIn(record.log[0].cards).length - 1].id);
  });

  test('one table gives one, and a game at most three', () => {
    expect(drillsIn(played([-40]))).toHaveLength(1);
    const whys = drillsIn(played([20, 50, 30, -2, 25, 40, 22])).map(({ why }) => why);
    expect(whys.join()).toMatch(/^[^,]*50\.0 s.*failed.*40\.0 s\.$/);
  });

  test('a table with no set is no long look, and a wrong claim there gets its third card', () => {
    const deal = deckStartingWith(TWELVE_WITH_NO_SET);
    expect(drillsIn(played([90], undefined, deal))).toEqual([]);
    const [{ task }] = drillsIn(played([-2], undefined, deal));
    expect(task.answers.length).toBeGreaterThan(0);
    expect(task.answers).toEqual(setsAmong(task.position.table));
  });

  test('the table on which time ran out, or was long given up on, is one', () => {
    const timed = { ...setRecord({ level: 'hard' }), log: [], elapsedMs: 15_000 };
    const resigned = (atMs) => ({ ...setRecord(), log: [{ type: 'resign', atMs }] });
    expect(drillsIn(resigned(3000))).toEqual([]);
    expect(drillsIn(resigned(60_000))).toMatchObject([{ why: expect.stringContaining('60.0 s') }]);
    expect(drillsIn(timed)).toMatchObject([{ why: expect.stringContaining('15.0 s') }]);
  });

  test.each(SET_VARIANTS)('%s has them if its finds are sets', (variant) => {
    const drills = drillsIn(played([400, 400], variant));
    expect(drills.length > 0).toBe(variantOf({ variant }).group === SET);
    for (const { task } of drills) expect(isTask(task)).toBe(true);
  });
});
