import { arch, cpus, platform, totalmem } from 'node:os';

const WIDTHS = [36, 18, 30, 22];

function printRow(...cells) {
  console.log(cells.map((cell, column) => cell.padEnd(WIDTHS[column] ?? 0)).join(' '));
}

export function printMachine() {
  const processors = `${cpus().length} × ${cpus()[0]?.model}`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${processors}, ${memory}, ${platform()} ${arch()}, Node ${process.version}\n`);
  printRow('Measure', 'Figure', 'Baseline', 'Target', 'Result');
}

export function printMeasure({ name, figure, baseline = '-', target, met }) {
  printRow(name, figure, baseline, target ?? '-', target ? (met ? 'met' : 'MISSED') : '');
}

export function printSkipped({ name, skipped }) {
  printRow(name, `SKIPPED: ${skipped}`);
}

export const ms = (value) => `${value.toFixed(value < 1 ? 3 : 1)} ms`;

export function timeOf(task) {
  const startedAt = performance.now();
  task();
  return performance.now() - startedAt;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function p99Of(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.99)];
}
