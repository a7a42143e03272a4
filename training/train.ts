// Makes the weights of the guess's correction. Any machine, with any number of cores, makes the same.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { startProgress } from '../src/cli/progress-bar.ts';
import { range } from '../src/core/numbers.ts';
import { seededRandom } from '../src/core/random.ts';
import { fit, type Sample } from './fit.ts';
import { inputNames } from './samples.ts';
import type { Batch } from './worker.ts';

const SEED = 'training';
const GAMES = 160_000;
const GAMES_IN_A_BATCH = 100;
const WEIGHTS = 'src/games/mines/guess/weights.json';

const progress = await startProgress(GAMES, 'games');
const batches: Sample[][] = [];
let begun = 0;

async function keepThreadBusy(): Promise<void> {
  const worker = new Worker(new URL('worker.mjs', import.meta.url));
  while (begun * GAMES_IN_A_BATCH < GAMES) {
    const index = begun++;
    const batch: Batch = { seed: SEED, from: index * GAMES_IN_A_BATCH, games: GAMES_IN_A_BATCH };
    worker.postMessage(batch);
    [batches[index]] = await once(worker, 'message');
    progress.advance(GAMES_IN_A_BATCH);
  }
  await worker.terminate();
}

await Promise.all(range(availableParallelism()).map(keepThreadBusy));
progress.stop();

const samples = batches.flat();
console.log(`Fitting to ${samples.length} shortlists from ${GAMES} games.`);
writeFileSync(WEIGHTS, JSON.stringify(fit(inputNames(), samples, seededRandom(SEED))));
