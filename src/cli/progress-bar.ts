import { warn } from './output.ts';

export interface Progress {
  advance(by: number): void;
  /** Gives a warning a line of its own, above the bar. */
  warn(message: string): void;
  stop(): void;
}

/** A bar on standard error, if that is a terminal. */
export async function startProgress(total: number, unit: string): Promise<Progress> {
  if (!process.stderr.isTTY || total < 2) return { advance() {}, warn, stop() {} };
  const { default: bars } = await import('cli-progress');
  const bar = new bars.SingleBar({
    format: `[{bar}] {value} of {total} ${unit}, {eta_formatted} left`,
    clearOnComplete: true,
    forceRedraw: true,
    // Left to wrap, a long line needs no mode that an interruption could leave switched on.
    linewrap: true,
    barsize: 24,
  });
  bar.start(total, 0);
  return {
    advance: (by) => bar.increment(by),
    warn(message) {
      process.stderr.write('\r\x1b[K');
      warn(message);
      // The bar returns to the place that was saved last, which must now be below the warning.
      process.stderr.write('\x1b7');
    },
    stop: () => bar.stop(),
  };
}
