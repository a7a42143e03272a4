import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { GameTypes } from '../../src/core/game.ts';
import { Match } from '../../src/core/match.ts';
import { seededRandom } from '../../src/core/random.ts';
import type { GameRecord } from '../../src/core/record.ts';
import { parse } from '../../src/core/schema.ts';
import { schemaOf } from '../../src/games/record-schemas.ts';
import { runs } from '../support/bad-input.ts';
import { FakeClock } from '../support/clock.ts';
import { HEADER, viewOf } from '../support/records.ts';
import { SUBJECTS, type Subject } from './subjects.ts';

const RUNS = runs(30);

const scripts = fc.record({
  seed: fc.string(),
  turns: fc.array(
    fc.record({
      kind: fc.constantFrom('wild', 'wild', 'wild', 'good', 'rest'),
      waitMs: fc.nat(4000),
    }),
    { maxLength: 40, size: 'max' },
  ),
  ending: fc.constantFrom('play on', 'play on', 'resign', 'walk away', 'stop'),
});
type Script = typeof scripts extends fc.Arbitrary<infer Value> ? Value : never;

/** Plays a script live. A wild move that is refused must leave the match as it was. */
function play(subject: Subject, script: Script) {
  const { definition, options } = subject;
  const random = seededRandom(script.seed);
  const clock = new FakeClock();
  const deal = subject.dealtLate ? undefined : subject.deal(random);
  const match = new Match(definition.rules, { ...HEADER, options, deal }, clock.now);
  const snapshot = () => JSON.stringify([match.frame(), match.record()]);
  // The rules' own state, which a match keeps to itself, is followed a move at a time.
  let known: { deal: unknown; state: unknown; steps: number };
  function goodMove() {
    const { deal, log } = match.record();
    if (!known || known.deal !== deal)
      known = { deal, state: definition.rules.start(options, deal), steps: 0 };
    for (const action of log.slice(known.steps))
      definition.rules.play(known.state, action, action.atMs);
    known.steps = log.length;
    return subject.goodMove(known.state, deal, random);
  }

  function act(move: GameTypes['move'], isWild = false) {
    const before = isWild && snapshot();
    const result = match.act(move);
    if (result.ok) return;
    if (isWild) expect(snapshot()).toBe(before);
    if (result.code !== 'undealt') return;
    match.supplyDeal(subject.deal(random, move));
    act(move, isWild);
  }

  for (const { kind, waitMs } of script.turns) {
    if (kind === 'rest') match.act({ type: 'pause' });
    clock.advance(waitMs);
    match.act({ type: 'resume' });
    if (kind === 'good' && !match.outcome) act(goodMove());
    else act(subject.wildMove(viewOf(match), random), true);
  }
  if (script.ending === 'resign') match.act({ type: 'resign' });
  if (script.ending === 'walk away') clock.advance(400_000);
  for (let turn = 0; script.ending === 'play on' && !match.outcome; turn++) {
    expect(turn).toBeLessThan(200);
    act(goodMove());
    clock.advance(250);
  }
  return match;
}

/** The rules' own state after a record's moves, which a match keeps to itself. */
function stateAfter({ definition: { rules } }: Subject, { options, deal, log }: GameRecord) {
  const state = rules.start(options, deal);
  for (const action of log) {
    if (action.type !== 'resign') expect(rules.play(state, action, action.atMs).ok).toBe(true);
  }
  return state;
}

describe.each(SUBJECTS.map((subject) => [subject.name, subject] as const))('%s', (_, subject) => {
  const { rules } = subject.definition;
  const schema = schemaOf(rules.id);

  test('any moves replay to the same state, through JSON and the schema', () => {
    const outcomes = new Set();
    const property = fc.property(scripts, (script) => {
      const live = play(subject, script);
      const stored = JSON.parse(JSON.stringify(live.record()));
      const loaded = { ...stored, ...parse(schema, stored) };
      const replayed = Match.replay(rules, loaded);
      expect(replayed.frame()).toEqual(live.frame());
      expect(replayed.record()).toEqual(live.record());
      expect(stateAfter(subject, loaded)).toEqual(stateAfter(subject, live.record()));
      outcomes.add(live.outcome);
    });
    fc.assert(property, RUNS);
    expect(outcomes).toContain('won');
    expect(outcomes.size).toBeGreaterThanOrEqual(3);
  });

  test('a refused move changes nothing', () => {
    let refusals = 0;
    const property = fc.property(scripts, (script) => {
      const match = play(subject, { ...script, ending: 'stop' });
      const state = stateAfter(subject, match.record());
      const random = seededRandom(script.seed);
      for (let turn = 0; turn < 20 && !rules.outcome(state); turn++) {
        const before = JSON.stringify(state);
        const result = rules.play(
          state,
          subject.wildMove(rules.view(state, false), random),
          match.elapsedMs,
        );
        if (result.ok) continue;
        expect(JSON.stringify(state)).toBe(before);
        refusals++;
      }
    });
    fc.assert(property, RUNS);
    expect(refusals).toBeGreaterThan(10);
  });

  test('views and refusals hold no secrets', () => {
    let secretsChanged = 0;
    const property = fc.property(scripts, fc.nat(12), (script, turns) => {
      const match = play(subject, {
        ...script,
        turns: script.turns.slice(0, turns),
        ending: 'stop',
      });
      if (match.outcome) return;
      const random = seededRandom(script.seed);
      for (let probe = 0; probe < 5; probe++) {
        const state = stateAfter(subject, match.record());
        const twin = subject.withOtherSecrets(stateAfter(subject, match.record()), random);
        if (JSON.stringify(twin) !== JSON.stringify(state)) secretsChanged++;
        expect(rules.view(twin, false)).toEqual(viewOf(match));
        expect(rules.deadline?.(twin)).toBe(match.frame().deadlineMs);
        const move = subject.wildMove(viewOf(match), random);
        expect(rules.play(twin, move, match.elapsedMs)).toEqual(
          rules.play(state, move, match.elapsedMs),
        );
      }
    });
    fc.assert(property, RUNS);
    expect(secretsChanged).toBeGreaterThan(5);
  });
});
