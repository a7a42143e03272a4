import { range, sum } from '../src/core/numbers.ts';
import { draw, type Random } from '../src/core/random.ts';
import type { Network } from '../src/games/mines/guess/network.ts';
import { Adam } from './adam.ts';

/** One position's shortlist, and how far the look ahead misjudged each guess on it. */
export interface Sample {
  /** The chance that a game lives to reach it. */
  weight: number;
  /** The inputs of each guess, one guess after another. */
  inputs: Float32Array;
  /** Only the differences between these mean anything. */
  errors: number[];
}

const UNITS = 32;
const PASSES = 16;
const BATCH = 512;
const FIRST_RATE = 0.008;

/** About the size of a correction. The network is fitted in these, to keep its weights near 1. */
const ERROR_SCALE = 0.02;

const DIGITS = 4;

/** Fits a network to the differences between each sample's errors, by least squares. */
export function fit(names: string[], samples: Sample[], random: Random): Network {
  const learner = new Learner(scalesOf(samples, names.length), random);
  const batches = Math.ceil(samples.length / BATCH);
  for (let pass = 0; pass < PASSES; pass++) {
    const shuffled = draw([...samples], samples.length, random);
    for (let batch = 0; batch < batches; batch++) {
      const shareLeft = 1 - (pass + batch / batches) / PASSES;
      learner.learn(shuffled.slice(batch * BATCH, (batch + 1) * BATCH), FIRST_RATE * shareLeft);
    }
  }
  return learner.network(names);
}

interface Scale {
  mean: number;
  deviation: number;
}

function scalesOf(samples: Sample[], inputCount: number): Scale[] {
  return range(inputCount).map((input) => {
    const values = samples.flatMap(({ inputs, errors }) =>
      errors.map((_, guess) => inputs[guess * inputCount + input]),
    );
    const mean = sum(values) / values.length;
    const variance = sum(values.map((value) => (value - mean) ** 2)) / values.length;
    return { mean, deviation: Math.sqrt(variance) || 1 };
  });
}

/** The network while it is fitted. It sees each input scaled to a mean of 0 and a deviation of 1. */
class Learner {
  readonly #scales: Scale[];
  readonly #direct: Adam;
  /** Each input's weights in the units, one input after another. */
  readonly #hidden: Adam;
  readonly #biases = new Adam(UNITS);
  readonly #outputs = new Adam(UNITS);

  constructor(scales: Scale[], random: Random) {
    this.#scales = scales;
    this.#direct = new Adam(scales.length);
    this.#hidden = new Adam(scales.length * UNITS);
    const reach = Math.sqrt(3 / scales.length);
    const { values } = this.#hidden;
    for (const at of values.keys()) values[at] = reach * (random.below(2001) / 1000 - 1);
  }

  learn(batch: Sample[], rate: number): void {
    for (const { weight, inputs, errors } of batch) {
      const guesses = errors.map((_, guess) => this.#forward(inputs, guess));
      const misses = guesses.map(({ answer }, guess) => answer - errors[guess] / ERROR_SCALE);
      const meanMiss = sum(misses) / misses.length;
      guesses.forEach(({ scaled, units }, guess) => {
        this.#backward(scaled, units, weight * (misses[guess] - meanMiss));
      });
    }
    for (const part of [this.#direct, this.#hidden, this.#biases, this.#outputs]) part.step(rate);
  }

  /** With the scaling folded into the weights, so that play need know nothing of it. */
  network(names: string[]): Network {
    const rounded = (value: number) => Number(value.toPrecision(DIGITS));
    const biases = [...this.#biases.values];
    const inputs: Network['inputs'] = {};
    this.#scales.forEach(({ mean, deviation }, input) => {
      const hidden = range(UNITS).map((unit) =>
        rounded(this.#hidden.values[input * UNITS + unit] / deviation),
      );
      for (const unit of range(UNITS)) biases[unit] -= hidden[unit] * mean;
      const direct = rounded((ERROR_SCALE * this.#direct.values[input]) / deviation);
      inputs[names[input]] = { direct, hidden };
    });
    const outputs = [...this.#outputs.values].map((output) => rounded(ERROR_SCALE * output));
    return { inputs, biases: biases.map(rounded), outputs };
  }

  #forward(inputs: Float32Array, guess: number) {
    const first = guess * this.#scales.length;
    const scaled = this.#scales.map(
      ({ mean, deviation }, at) => (inputs[first + at] - mean) / deviation,
    );
    const units = [...this.#biases.values];
    const hidden = this.#hidden.values;
    let answer = 0;
    for (let input = 0; input < scaled.length; input++) {
      answer += this.#direct.values[input] * scaled[input];
      for (let unit = 0; unit < UNITS; unit++)
        units[unit] += hidden[input * UNITS + unit] * scaled[input];
    }
    for (let unit = 0; unit < UNITS; unit++)
      answer += this.#outputs.values[unit] * Math.max(0, units[unit]);
    return { scaled, units, answer };
  }

  #backward(scaled: number[], units: number[], slope: number): void {
    const hidden = this.#hidden.slopes;
    for (let input = 0; input < scaled.length; input++)
      this.#direct.slopes[input] += slope * scaled[input];
    for (let unit = 0; unit < UNITS; unit++) {
      if (units[unit] <= 0) continue;
      const unitSlope = slope * this.#outputs.values[unit];
      this.#outputs.slopes[unit] += slope * units[unit];
      this.#biases.slopes[unit] += unitSlope;
      for (let input = 0; input < scaled.length; input++)
        hidden[input * UNITS + unit] += unitSlope * scaled[input];
    }
  }
}
