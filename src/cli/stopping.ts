const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const PARENT_CHECK_MS = 250;

const firstParent = process.ppid;

/** Calls back when a server should stop, and perhaps again: npm repeats a terminal's Ctrl+C. */
export function onStop(stop: () => void): void {
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop());
  // npm can die without passing a signal on. Any other parent may mean to leave a server running.
  if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
  setInterval(() => {
    if (process.ppid !== firstParent) stop();
  }, PARENT_CHECK_MS).unref();
}
