import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { shown } from '../../core/arguments.ts';
import { InputError } from '../../core/result.ts';
import { type AutoplayRun, autoplay, type PlayedGame } from '../../games/mines/autoplay.ts';
import { type Bot, describeThrown, playBot } from '../../games/mines/bot.ts';

export interface WorkerSetup {
  /** The file of the bot that plays in place of our own player. */
  bot?: string;
  /** Counts moves and games, in memory that the main thread can read while a bot is stuck. */
  beats: Int32Array;
}

/** The games from one number up to another, which is left out. */
export interface Batch {
  run: AutoplayRun;
  from: number;
  to: number;
}

export type Reply = { wins: number; last?: PlayedGame } | { problem: string };

const { bot: botFile, beats } = workerData as WorkerSetup;
let bot: Bot | undefined;

async function loadBot(file: string): Promise<Bot> {
  const { default: choose } = await import(pathToFileURL(file).href).catch((error) => {
    const lacksUs = /Cannot find package 'deduce-games'/.test(describeThrown(error));
    const cause = lacksUs
      ? 'it imports deduce-games, so install Deduce\'s tarball in its folder with "npm install"'
      : describeThrown(error);
    throw new InputError(`it cannot be loaded: ${cause}`);
  });
  if (typeof choose !== 'function') {
    const found = choose === undefined ? 'it has no default export' : `it exports ${shown(choose)}`;
    throw new InputError(`${found}. A bot's default export is a function like chooseCells`);
  }
  return (seen) => {
    Atomics.add(beats, 0, 1);
    return choose(seen);
  };
}

async function playBatch({ run, from, to }: Batch): Promise<Reply> {
  if (botFile !== undefined) bot ??= await loadBot(botFile);
  let wins = 0;
  let last: PlayedGame | undefined;
  for (let number = from; number < to; number++) {
    last = bot ? await playBot(run, number, bot) : autoplay(run, number);
    if (last.won) wins++;
    Atomics.add(beats, 0, 1);
  }
  // Only a game that was asked for alone is worth the copying.
  return to - from === 1 ? { wins, last } : { wins };
}

parentPort?.on('message', async (batch: Batch) => {
  const reply = await playBatch(batch).catch((error): Reply => {
    // An error loses its class on the way to the main thread.
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  });
  parentPort?.postMessage(reply);
});
