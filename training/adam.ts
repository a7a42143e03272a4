/** How much of the running means of a slope, and of its square, each step keeps. */
const MEMORY = { mean: 0.9, square: 0.999 };

/** The pull of every weight towards 0, which keeps the noise of single games out of them. */
const DECAY = 0.07;

/** Some weights, and their descent by Kingma and Ba's method. */
export class Adam {
  readonly values: Float64Array;
  /** The slope of the loss by each value. It is added to between steps. */
  readonly slopes: Float64Array;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  #steps = 0;

  constructor(count: number) {
    this.values = new Float64Array(count);
    this.slopes = new Float64Array(count);
    this.#means = new Float64Array(count);
    this.#squares = new Float64Array(count);
  }

  step(rate: number): void {
    this.#steps++;
    // The running means start at 0, and are too small at first by these shares.
    const meanShare = 1 - MEMORY.mean ** this.#steps;
    const squareShare = 1 - MEMORY.square ** this.#steps;
    this.slopes.forEach((slope, at) => {
      this.#means[at] += (1 - MEMORY.mean) * (slope - this.#means[at]);
      this.#squares[at] += (1 - MEMORY.square) * (slope * slope - this.#squares[at]);
      const size = Math.sqrt(this.#squares[at] / squareShare) || 1;
      this.values[at] -= rate * (this.#means[at] / meanShare / size + DECAY * this.values[at]);
    });
    this.slopes.fill(0);
  }
}
