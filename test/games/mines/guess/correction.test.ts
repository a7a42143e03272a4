import { expect, test } from 'vitest';
import { range } from '../../../../src/core/numbers.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { beginUndying } from '../../../../src/games/mines/autoplay/play.ts';
import {
  bestGuess,
  goodGuesses,
  SHORTLIST,
  uncorrectedGuess,
} from '../../../../src/games/mines/guess/best-guess.ts';
import { answerOf } from '../../../../src/games/mines/guess/network.ts';
import weights from '../../../../src/games/mines/guess/weights.json' with { type: 'json' };
import { MINES_LEVELS } from '../../../../src/games/mines/levels.ts';
import { fit } from '../../../../training/fit.ts';
import { inputNames, samplesOf } from '../../../../training/samples.ts';

test('the weights were made for the inputs that there are', () => {
  expect(Object.keys(weights.inputs)).toEqual(inputNames());
});

test('the correction changes some guesses, and only to one that was close to the best', () => {
  const run = { board: MINES_LEVELS.expert, deal: 'safe', seed: 'test' } as const;
  let changed = 0;
  for (const game of range(40)) {
    beginUndying(run, game).playOut((position) => {
      const shortlist = goodGuesses(position, SHORTLIST);
      const guess = bestGuess(position);
      expect(shortlist).toContainEqual(guess);
      expect(shortlist[0].cell).toBe(uncorrectedGuess(position).cell);
      if (guess.cell === shortlist[0].cell) return guess;
      changed++;
      expect(Object.values(guess.inputs).every(Number.isFinite)).toBe(true);
      expect(Math.exp(guess.inputs.behindBest)).toBeGreaterThanOrEqual(0.94);
      return guess;
    });
  }
  expect(changed).toBeGreaterThan(10);
});

test('a training game gives the same samples each time, with every input of every guess', () => {
  const samples = range(10).flatMap((game) => samplesOf('test', game));
  expect(samples.length).toBeGreaterThan(10);
  for (const { inputs, errors } of samples)
    expect(inputs.length).toBe(errors.length * inputNames().length);
  expect(range(10).flatMap((game) => samplesOf('test', game))).toEqual(samples);
});

test('fitting finds a bent rule in the differences, under the luck that guesses share', () => {
  const random = seededRandom('test');
  const share = () => random.below(1000) / 1000;
  const rule = (size: number) => 0.05 * Math.abs(size - 0.5);
  const samples = range(5000).map(() => {
    const [sizes, luck] = [[share(), share()], share()];
    const inputs = Float32Array.from(sizes.flatMap((size) => [size, share()]));
    return { weight: 1, inputs, errors: sizes.map((size) => luck + rule(size)) };
  });
  const network = fit(['size', 'noise'], samples, seededRandom('fit'));
  const middle = answerOf(network, { size: 0.5, noise: 0.5 });
  for (const size of [0.1, 0.3, 0.9])
    expect(answerOf(network, { size, noise: share() }) - middle).toBeCloseTo(rule(size), 2);
  expect(fit(['size', 'noise'], samples, seededRandom('fit'))).toEqual(network);
});
