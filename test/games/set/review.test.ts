import { expect, test } from 'vitest';
import { Match } from '../../../src/core/match.ts';
import { leastBy, range } from '../../../src/core/numbers.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { differingIn } from '../../../src/games/set/cards.ts';
import { dealSet } from '../../../src/games/set/dealer.ts';
import { standardOptions } from '../../../src/games/set/levels.ts';
import { PALETTES } from '../../../src/games/set/palettes.ts';
import { habitsIn } from '../../../src/games/set/review/habits.ts';
import { reviewSet } from '../../../src/games/set/review/review.ts';
import { setRules } from '../../../src/games/set/rules.ts';
import { unfoundSets } from '../../support/cards.ts';
import { HEADER, setRecord, viewOf } from '../../support/records.ts';

test('a review has each set with its time and its rivals, and each wrong pick with its flaw', () => {
  const { data, notes } = reviewSet(
    setRecord({ level: 'puzzle', wrongSets: 1, msPerMove: 700 }),
    PALETTES.clear,
  );
  expect(data.sets.map(({ timeMs }) => timeMs)).toEqual([1400, 700, 700, 700, 700, 700]);
  expect(data.sets.map(({ others }) => others.length)).toEqual([5, 4, 3, 2, 1, 0]);
  const [{ failed }] = data.wrong;
  expect(notes[0]).toMatchObject({ title: 'Not a set', text: expect.stringContaining(failed[0]) });
});

/** Twenty games by a player who takes the set that appeals most, in the time given. */
function history(aversion, timeFor) {
  const random = seededRandom('habits');
  return range(20).map(() => {
    const setup = {
      ...HEADER,
      options: standardOptions('untimed'),
      deal: dealSet('untimed', random),
    };
    const match = new Match(setRules, setup);
    for (let atMs = 0; !match.outcome; ) {
      const cards = leastBy(
        unfoundSets(viewOf(match)),
        (set) => aversion(differingIn(set)) + random.below(1000),
      );
      atMs += cards ? timeFor(differingIn(cards)) : 0;
      match.step(cards ? { type: 'claim', cards, atMs } : { type: 'more', atMs });
    }
    return match.record();
  });
}

test('habits name the kinds of set that are found slowly, or passed over', () => {
  const records = history(
    (differing) => (differing.length === 4 ? 1000 : 0),
    (differing) => (differing.includes('shading') ? 3000 : 9000),
  );
  const findings = habitsIn(records).findings.join('\n');
  expect(findings).toMatch(/9\.0 s over sets .*of one shading/s);
  expect(findings).toContain('pass over sets that differ in 4 features');
});

test('a player with no habit is told of none', () => {
  const records = history(
    () => 0,
    () => 3000,
  );
  expect(habitsIn(records).findings).toEqual([expect.stringContaining('No kind')]);
});
