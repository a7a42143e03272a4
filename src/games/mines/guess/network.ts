/** A small network: a term straight from each input, and one hidden layer of rectified units. */
export interface Network {
  /** For each input by name, its own term and its weight in each unit. */
  inputs: Record<string, { direct: number; hidden: number[] }>;
  biases: number[];
  /** What each unit adds to the answer. */
  outputs: number[];
}

/** It only adds and multiplies, so every machine gives the same answer. */
export function answerOf(network: Network, inputs: Record<string, number>): number {
  const units = network.biases.slice();
  let answer = 0;
  for (const name in network.inputs) {
    const { direct, hidden } = network.inputs[name];
    const input = inputs[name];
    answer += direct * input;
    for (let unit = 0; unit < units.length; unit++) units[unit] += hidden[unit] * input;
  }
  for (let unit = 0; unit < units.length; unit++)
    answer += network.outputs[unit] * Math.max(0, units[unit]);
  return answer;
}
