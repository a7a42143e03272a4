import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { shown } from '../../core/arguments.ts';
import { InputError } from '../../core/result.ts';
import { type Bot, describeThrown, estimateBot, playBot } from '../../games/mines/autoplay/bot.ts';
import {
  type AutoplayRun,
  autoplay,
  beginUndying,
  type PlayedGame,
} from '../../games/mines/autoplay/play.ts';
import { autoPlayer } from '../../games/mines/autoplay/player.ts';
import { bestGuess, uncorrectedGuess } from '../../games/mines/guess/best-guess.ts';

/** Our own player, unless it has a bot. */
export interface Player {
  /** The bot's file. */
  bot?: string;
  /** Whether our player does without its learned correction. */
  isUncorrected?: boolean;
}

export interface WorkerSetup extends Player {
  /** Counts moves and games, in memory that the main thread can read while a bot is stuck. */
  beats: Int32Array;
}

/** The games from one number up to another, which is left out. */
export interface Batch {
  run: AutoplayRun;
  from: number;
  to: number;
  isEstimate?: boolean;
}

/** A game's score is 1 for a win and 0 for a loss, or else an estimate of the chance of a win. */
export type Reply = { scores: number[]; last?: PlayedGame } | { problem: string };

const { bot: botFile, isUncorrected, beats } = workerData as WorkerSetup;
const guesser = isUncorrected ? uncorrectedGuess : bestGuess;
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

async function playBatch({ run, from, to, isEstimate }: Batch): Promise<Reply> {
  if (botFile !== undefined) bot ??= await loadBot(botFile);
  const scores: number[] = [];
  let last: PlayedGame | undefined;
  for (let number = from; number < to; number++) {
    if (isEstimate) scores.push(await estimate(run, number));
    else {
      last = await play(run, number);
      scores.push(Number(last.won));
    }
    Atomics.add(beats, 0, 1);
  }
  // Only a game that was asked for alone is worth the copying.
  return to - from === 1 ? { scores, last } : { scores };
}

async function play(run: AutoplayRun, number: number): Promise<PlayedGame> {
  return bot ? playBot(run, number, bot) : autoplay(run, number, autoPlayer(run.board, guesser));
}

async function estimate(run: AutoplayRun, number: number): Promise<number> {
  return bot ? estimateBot(run, number, bot) : beginUndying(run, number).playOut(guesser);
}

parentPort?.on('message', async (batch: Batch) => {
  const reply = await playBatch(batch).catch((error): Reply => {
    // An error loses its class on the way to the main thread.
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  });
  parentPort?.postMessage(reply);
});
