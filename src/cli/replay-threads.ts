import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { NotAGameError } from '../core/game-files.ts';
import { range } from '../core/numbers.ts';
import { InputError } from '../core/result.ts';
import { type ImportedGame, readReplayFile } from '../history/game-files.ts';
import type { ReplayReader } from '../history/importer.ts';
import type { Answer, Job } from './import-worker.ts';

const WORKER = new URL('./import-worker.js', import.meta.url);

/** With more, the one thread that stores the games could not keep up. */
const MOST_THREADS = 3;

/** Larger files are read in turn, so that many of them never wait in memory. */
const LARGEST_JOB_BYTES = 1024 * 1024;

/** Reads replays on other threads, while this one stores them. */
export class ReplayThreads implements ReplayReader {
  /** Enough to keep the threads busy while a batch is stored. */
  readonly ahead = 64;
  readonly #workers: Worker[];
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #jobs = 0;

  constructor() {
    this.#workers = range(Math.min(availableParallelism(), MOST_THREADS)).map(() =>
      new Worker(WORKER).on('message', ([number, answer]: [number, Answer]) => {
        this.#waiting.get(number)?.(answer);
        this.#waiting.delete(number);
      }),
    );
  }

  async read(name: string, bytes: Uint8Array): Promise<ImportedGame> {
    if (bytes.length > LARGEST_JOB_BYTES) return readReplayFile(name, bytes);
    const number = this.#jobs++;
    const answer = await new Promise<Answer>((done) => {
      this.#waiting.set(number, done);
      // A view would be sent with all of the buffer that it is in.
      const job: Job = { number, name, bytes: bytes.slice() };
      const worker = this.#workers[number % this.#workers.length];
      worker.postMessage(job, [job.bytes.buffer as ArrayBuffer]);
    });
    if ('problem' in answer)
      throw answer.isOtherFile ? new NotAGameError(answer.problem) : new InputError(answer.problem);
    const { summary, json, ...facts } = answer;
    // A store that keeps text takes the JSON as it is, and never asks for the record.
    const game = {
      summary,
      json,
      get record() {
        return JSON.parse(json);
      },
    };
    return { ...facts, game };
  }

  async stop(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }
}
