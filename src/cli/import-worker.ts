import { parentPort } from 'node:worker_threads';
import { NotAGameError } from '../core/game-files.ts';
import { InputError } from '../core/result.ts';
import type { Summary } from '../games/summary.ts';
import { type ImportedGame, readReplayFile } from '../history/game-files.ts';

export interface Job {
  number: number;
  name: string;
  bytes: Uint8Array;
}

/** The record comes as JSON: as objects, it would take as long to send as it did to read. */
export type Answer =
  | (Omit<ImportedGame, 'game'> & { summary: Summary; json: string })
  | { problem: string; isOtherFile: boolean };

async function answerTo({ name, bytes }: Job): Promise<Answer> {
  try {
    const { game, ...facts } = await readReplayFile(name, bytes);
    return { ...facts, summary: game.summary, json: JSON.stringify(game.record) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message, isOtherFile: error instanceof NotAGameError };
  }
}

parentPort?.on('message', async (job: Job) => {
  parentPort?.postMessage([job.number, await answerTo(job)]);
});
