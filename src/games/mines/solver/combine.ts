import { chanceOf, fromLog, LOG_ZERO, logAdd, logBinomial } from './arithmetic.ts';
import { COST, OverBudget, spend } from './budget.ts';

/** The work budget, in terms of the convolutions. */
const MAX_TERMS = 6_000_000;

export interface Combination {
  logLayouts: number;
  seaChance: number;
  /** For each component, the weight of one of its layouts with each number of extra mines. */
  weights: number[][];
}

/**
 * Ties components together by the mine count. Each comes as the logarithms of its layouts with 0, 1,
 * 2... mines beyond its fewest. They share the spare mines with the sea, the cells that touch no
 * number. Undefined if no sharing adds up.
 */
export function combine(
  components: number[][],
  spareMines: number,
  seaSize: number,
): Combination | undefined {
  // prefixes[i][k]: the layouts of the first i components that take k spare mines.
  const prefixes = [[0]];
  let terms = 0;
  for (const ways of components) {
    const prefix = prefixes[prefixes.length - 1];
    const newTerms = ways.length > 1 ? prefix.length * ways.length : 0;
    terms += newTerms;
    if (terms > MAX_TERMS) throw new OverBudget();
    spend(newTerms * COST.term);
    // A component with one possible total only scales everything, so it is left until the end.
    prefixes.push(ways.length === 1 ? prefix : convolve(prefix, ways, spareMines));
  }

  const all = prefixes[components.length];
  const sea = seaLayouts(all.length, spareMines, seaSize);
  let mined = LOG_ZERO;
  let clear = LOG_ZERO;
  let logTotal = LOG_ZERO;
  all.forEach((ways, taken) => {
    const weight = ways + sea.relative[taken];
    if (weight === LOG_ZERO) return;
    logTotal = logAdd(logTotal, weight);
    mined = logAdd(mined, weight + Math.log(spareMines - taken));
    clear = logAdd(clear, weight + Math.log(seaSize - spareMines + taken));
  });
  if (logTotal === LOG_ZERO) return undefined;

  const weights: number[][] = [];
  let logLayouts = logTotal + sea.offset;
  // rest[k]: the layouts of the later components and the sea, once k spare mines are taken.
  let rest = sea.relative;
  for (let index = components.length - 1; index >= 0; index--) {
    const ways = components[index];
    if (ways.length === 1) {
      logLayouts += ways[0];
      weights.push([1]);
      continue;
    }
    const outside = correlate(rest, prefixes[index], ways.length);
    weights.push(
      outside.map((log, extra) => (ways[extra] === LOG_ZERO ? 0 : fromLog(log - logTotal))),
    );
    rest = correlate(rest, ways, prefixes[index].length);
  }
  const seaChance = chanceOf(fromLog(mined - logTotal), fromLog(clear - logTotal));
  return { logLayouts, seaChance, weights: weights.reverse() };
}

/** The sea's layouts for each number of mines taken from it. Small logarithms keep more digits. */
function seaLayouts(length: number, spareMines: number, seaSize: number) {
  const relative: number[] = [];
  const fullest = Math.min(spareMines, seaSize);
  let log = 0;
  for (let taken = 0; taken < length; taken++) {
    const mines = spareMines - taken;
    const fits = mines >= 0 && mines <= seaSize;
    relative.push(fits ? log : LOG_ZERO);
    if (fits) log += Math.log(mines / (seaSize - mines + 1));
  }
  return { relative, offset: fullest < 0 ? LOG_ZERO : logBinomial(seaSize, fullest) };
}

function convolve(a: number[], b: number[], limit: number): number[] {
  const result: number[] = [];
  for (let total = 0; total < a.length + b.length - 1 && total <= limit; total++) {
    let sum = LOG_ZERO;
    for (let j = Math.max(0, total - a.length + 1); j < b.length && j <= total; j++) {
      sum = logAdd(sum, a[total - j] + b[j]);
    }
    result.push(sum);
  }
  return result;
}

/** result[i] is the sum over j of `long[i + j]` times `short[j]`. */
function correlate(long: number[], short: number[], length: number): number[] {
  const result: number[] = [];
  for (let i = 0; i < length; i++) {
    let sum = LOG_ZERO;
    for (let j = 0; j < short.length && i + j < long.length; j++)
      sum = logAdd(sum, long[i + j] + short[j]);
    result.push(sum);
  }
  return result;
}
