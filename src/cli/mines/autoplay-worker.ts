import { parentPort, workerData } from 'node:worker_threads';
import { type AutoplayRun, autoplay } from '../../games/mines/autoplay.ts';

/** The games from one number up to another, which is left out. */
export interface Batch {
  from: number;
  to: number;
}

parentPort?.on('message', ({ from, to }: Batch) => {
  let wins = 0;
  for (let number = from; number < to; number++) {
    if (autoplay(workerData as AutoplayRun, number).won) wins++;
  }
  parentPort?.postMessage(wins);
});
