import { Worker } from 'node:worker_threads';
import { InputError } from '../../core/result.ts';
import { describeThrown } from '../../games/mines/autoplay/bot.ts';
import type { Batch, Player, Reply, WorkerSetup } from './autoplay-worker.ts';

/** The build puts it beside the command's own bundle. */
const WORKER = new URL('autoplay-worker.js', import.meta.url);

const SECONDS_A_MOVE = 20;

/** A thread in which our player, or a bot, plays one batch at a time. */
export class AutoplayThread {
  readonly #worker: Worker;
  readonly #setup: WorkerSetup;
  readonly #failure: Promise<never>;
  #fail: (error: unknown) => void = () => {};
  #answer: (reply: Reply) => void = () => {};

  constructor(player: Player) {
    const { bot } = player;
    this.#setup = { ...player, beats: new Int32Array(new SharedArrayBuffer(4)) };
    this.#worker = new Worker(WORKER, { workerData: this.#setup, stdout: bot !== undefined });
    this.#failure = new Promise((_, reject) => {
      this.#fail = reject;
    });
    // Stopping the thread is an exit too, which nobody waits for.
    this.#failure.catch(() => undefined);
    this.#worker.on('message', (reply) => this.#answer(reply));
    if (bot === undefined) {
      this.#worker.on('error', this.#fail);
      return;
    }
    // What a bot prints must not get into the JSON.
    this.#worker.stdout.on('data', (text) => process.stderr.write(text));
    const blame = (what: string) => this.#fail(new InputError(`the bot ${what}`));
    this.#worker.on('error', (error) => blame(`threw ${describeThrown(error)}`));
    this.#worker.on('exit', (code) => blame(`exited with code ${code}`));
  }

  /** Throws an InputError that says what a bot did wrong. */
  async play(batch: Batch) {
    const { bot, beats } = this.#setup;
    const stopWatching = bot === undefined ? undefined : watch(beats, this.#fail);
    const answered = new Promise<Reply>((resolve) => {
      this.#answer = resolve;
    });
    this.#worker.postMessage(batch);
    const reply = await Promise.race([answered, this.#failure]).finally(stopWatching);
    if ('problem' in reply) throw new InputError(reply.problem);
    return reply;
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }
}

/** Reports a count that stands still for too long. Returns a function that ends the watch. */
export function watch(beats: Int32Array, fail: (error: InputError) => void): () => void {
  let seen = Atomics.load(beats, 0);
  let stillSeconds = 0;
  const timer = setInterval(() => {
    const count = Atomics.load(beats, 0);
    stillSeconds = count === seen ? stillSeconds + 1 : 0;
    seen = count;
    if (stillSeconds === SECONDS_A_MOVE) {
      fail(
        new InputError(`the bot made no progress: it gave no answer in ${SECONDS_A_MOVE} seconds`),
      );
    }
  }, 1000);
  return () => clearInterval(timer);
}
