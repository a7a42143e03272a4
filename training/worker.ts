import { parentPort } from 'node:worker_threads';
import { range } from '../src/core/numbers.ts';
import { samplesOf } from './samples.ts';

export interface Batch {
  seed: string;
  from: number;
  games: number;
}

parentPort?.on('message', ({ seed, from, games }: Batch) => {
  parentPort?.postMessage(range(games).flatMap((game) => samplesOf(seed, from + game)));
});
