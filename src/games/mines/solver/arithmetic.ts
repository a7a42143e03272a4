// Counts of layouts outgrow a float, so they are combined as logarithms, where "none" is exactly
// minus infinity. Nothing here turns "some" into "none", which is what makes a zero a proof.

export const LOG_ZERO = Number.NEGATIVE_INFINITY;

/** Two chances that differ by less than this are the same but for rounding. */
export const ROUNDING = 1e-9;

const TINY = 1e-300;

export function logAdd(a: number, b: number): number {
  if (a === LOG_ZERO) return b;
  if (b === LOG_ZERO) return a;
  return a > b ? a + Math.log1p(Math.exp(b - a)) : b + Math.log1p(Math.exp(a - b));
}

/** The exponential, rounded up where it would underflow to zero. */
export function fromLog(log: number): number {
  return log === LOG_ZERO ? 0 : Math.max(TINY, Math.exp(log));
}

/** Exactly 0 or 1 only when one of the two weights is exactly zero. */
export function chanceOf(mined: number, clear: number): number {
  if (mined === 0) return 0;
  if (clear === 0) return 1;
  return Math.min(1 - Number.EPSILON, Math.max(TINY, mined / (mined + clear)));
}

const logFactorials = [0];

export function logBinomial(total: number, chosen: number): number {
  for (let next = logFactorials.length; next <= total; next++) {
    logFactorials.push(logFactorials[next - 1] + Math.log(next));
  }
  return logFactorials[total] - logFactorials[chosen] - logFactorials[total - chosen];
}

/** Pascal's triangle up to 8, the most cells in a box, in rows of 9. */
const PASCAL = new Uint8Array(81).map((_, at) => {
  const [total, chosen] = [Math.floor(at / 9), at % 9];
  return chosen > total ? 0 : Math.round(Math.exp(logBinomial(total, chosen)));
});

export function smallBinomial(total: number, chosen: number): number {
  return PASCAL[total * 9 + chosen];
}
