import { parentPort } from 'node:worker_threads';
import { NotAGameError } from '../core/game-files.ts';
import { InputError } from '../core/result.ts';
import type { FinishedGame } from '../games/summary.ts';
import { readReplayFile } from '../history/game-files.ts';

export interface Job {
  number: number;
  name: string;
  bytes: Uint8Array;
}

/** The mouse's path comes as one run of numbers: thousands of small lists are slow to send. */
export type Answer =
  { game: FinishedGame; path: Uint32Array } | { problem: string; isOtherFile: boolean };

async function answerTo({ name, bytes }: Job): Promise<Answer> {
  try {
    const game = await readReplayFile(name, bytes);
    // A time too large for that is left to go the slow way.
    const fits = game.record.elapsedMs < 2 ** 32;
    const points = (fits && game.record.input?.path?.splice(0)) || [];
    const path = new Uint32Array(points.length * 3);
    let at = 0;
    for (const point of points) for (const number of point) path[at++] = number;
    return { game, path };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message, isOtherFile: error instanceof NotAGameError };
  }
}

parentPort?.on('message', async (job: Job) => {
  parentPort?.postMessage([job.number, await answerTo(job)]);
});
