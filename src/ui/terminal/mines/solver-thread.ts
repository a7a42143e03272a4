// This file is both ends of the thread. It is only imported lazily, so it has a bundle of its own.
import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import type { Tiled } from '../../../games/mines/position.ts';
import { type Findings, findingsOf } from '../../../games/mines/solver/findings.ts';

parentPort?.on('message', (position: Tiled) => parentPort?.postMessage(findingsOf(position)));

/** A thread is kept for the next position, whose solver is then warm. */
const idle: Worker[] = [];

/** A hard position takes seconds, and the screen must answer meanwhile. */
export async function solveInThread(position: Tiled): Promise<Findings> {
  const worker = idle.pop() ?? new Worker(new URL(import.meta.url));
  worker.postMessage(position);
  const [findings] = await once(worker, 'message');
  idle.push(worker);
  return findings;
}
