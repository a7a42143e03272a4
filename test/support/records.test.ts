import { describe, expect, test } from 'vitest';
import { OUTCOMES } from '../../src/core/game.ts';
import { Match } from '../../src/core/match.ts';
import { DEAL_KINDS, MINES_LEVEL_IDS } from '../../src/games/mines/levels.ts';
import { minesRules } from '../../src/games/mines/rules.ts';
import { setDefinition } from '../../src/games/set/definition.ts';
import { SET_LEVEL_IDS } from '../../src/games/set/levels.ts';
import { minesRecord, setRecord, viewOf } from './records.ts';

describe.each(DEAL_KINDS)('Minesweeper records on the %s deal', (deal) => {
  test.each(MINES_LEVEL_IDS)('%s replays to each outcome', (level) => {
    for (const outcome of OUTCOMES) {
      expect(Match.replay(minesRules, minesRecord({ level, deal, outcome })).outcome).toBe(outcome);
    }
  });
});

test.each(SET_LEVEL_IDS)('a Set record on %s replays to a win with its wrong sets', (level) => {
  const record = setRecord({ level, wrongSets: 2, msPerMove: 100 });
  const match = Match.replay(setDefinition.rules, record);
  expect(match.outcome).toBe('won');
  expect(match.elapsedMs).toBe(100 * record.log.length);
  expect(setDefinition.measure(record, viewOf(match)).penaltyMs).toBe(6000);
});

test('a request decides its record', () => {
  const header = { id: 'one', origin: 'retried', startedAt: '2024-05-06T07:08:09.000Z' } as const;
  expect(minesRecord(header)).toMatchObject(header);
  expect(setRecord({ seed: 'a' })).toEqual(setRecord({ seed: 'a' }));
  expect(setRecord({ seed: 'a' }).id).not.toBe(setRecord({ seed: 'b' }).id);
});
