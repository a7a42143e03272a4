import type { MinesWork } from './worker.ts';

let worker: Worker | undefined;
let work: MinesWork | undefined;

export async function loadWorker(): Promise<MinesWork> {
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const { wrap } = await import('comlink');
  work ??= wrap<MinesWork>(worker);
  return work;
}
