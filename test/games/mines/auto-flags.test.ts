import { expect, test } from 'vitest';
import { Match } from '../../../src/core/match.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { dealMines } from '../../../src/games/mines/dealer.ts';
import { neighboursOf } from '../../../src/games/mines/grid.ts';
import { MINES_LEVELS } from '../../../src/games/mines/levels.ts';
import { withFlagsLogged } from '../../../src/games/mines/logged-flags.ts';

import { minesRanking } from '../../../src/games/mines/ranking.ts';
import { reviewMines } from '../../../src/games/mines/review/review.ts';
import { minesRules } from '../../../src/games/mines/rules.ts';
import { isOpen } from '../../../src/games/mines/types.ts';
import { parseRecord } from '../../../src/games/parse-record.ts';
import { summarize } from '../../../src/games/summary.ts';
import { drawnBoard } from '../../support/boards.ts';
import { HEADER } from '../../support/records.ts';

const automatic = ({ options, deal }) =>
  new Match(minesRules, { ...HEADER, options: { ...options, autoFlags: true }, deal });

/** The 1 at the end proves its neighbour, and that flag lets the next 1 be chorded. */
function chordedGame() {
  const match = automatic(drawnBoard('.*...*..'));
  match.step({ type: 'open', cell: 0, atMs: 0 });
  match.step({ type: 'open', cell: 2, atMs: 1000 });
  expect(match.step({ type: 'chord', cell: 2, atMs: 2000 }).ok).toBe(true);
  match.step({ type: 'resign', atMs: 3000 });
  return match.record();
}

test.each(['a', 'b', 'c'])(
  'just the mines that one number proves are flagged (seed %s)',
  (seed) => {
    const options = { ...MINES_LEVELS.easy, deal: 'safe' } as const;
    const deal = dealMines(options, 'safe', 0, seededRandom(seed));
    const match = automatic({ options, deal });
    const neighbours = neighboursOf(options);
    for (const cell of neighbours.keys()) {
      if (!deal.mines.includes(cell)) match.step({ type: 'open', cell, atMs: 0 });
      if (match.outcome) break;
      const { tiles, flagsLeft } = match.frame().view;
      const isFull = (clue) =>
        tiles[clue] === `${neighbours[clue].filter((each) => !isOpen(tiles[each])).length}`;
      const proved = deal.mines.filter((mine) => neighbours[mine].some(isFull));
      const flagged = [...neighbours.keys()].filter((each) => tiles[each] === 'F');
      expect(new Set(flagged)).toEqual(new Set(proved));
      expect(flagsLeft).toBe(options.mines - proved.length);
    }
    expect(match.outcome).toBe('won');
  },
);

test('automatic flags are no clicks, and the game is assisted', () => {
  const record = chordedGame();
  expect(reviewMines(record).data).toMatchObject({ left: 2, right: 0, chord: 1 });
  expect(summarize(record).summary).toMatchObject({ assisted: true, ranked: false });
  expect(minesRanking.objection(record, { bbbv: 9 })).toMatch(/automatic flags/);
});

test('its record has a version that a reader without the rule refuses', () => {
  const record = chordedGame();
  expect(parseRecord(record)).toMatchObject({ version: 2, options: { autoFlags: true } });
  expect(() => parseRecord({ ...record, version: 1 })).toThrow('version: expected 2');
});

test('with its flags logged, it replays without the rule', () => {
  const record = chordedGame();
  const logged = withFlagsLogged(record);
  expect(logged.options).not.toHaveProperty('autoFlags');
  expect(Match.replay(minesRules, logged).frame().view).toEqual(
    Match.replay(minesRules, record).frame().view,
  );
});
