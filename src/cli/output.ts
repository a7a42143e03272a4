import { once } from 'node:events';
import { plainText } from '../core/plain-text.ts';
import { wrappedFor } from '../ui/shared/word-wrap.ts';

export const EXIT = { success: 0, failure: 1, badInput: 2 };

/** One line on standard error, which a terminal may get in several. */
export function warn(message: string): void {
  const line = `deduce: ${plainText(message.trim().replaceAll('\n', ' '))}\n`;
  process.stderr.write(wrappedFor(process.stderr, line));
}

/** Lines for a person to read, on standard output. A name in them cannot steer the terminal. */
export function print(...lines: string[]): Promise<void> {
  const plain = lines.flatMap((line) => line.split('\n')).map(plainText);
  return write(wrappedFor(process.stdout, plain.map((line) => `${line}\n`).join('')));
}

/** A line for a program to read, which is never wrapped. */
export const printData = (line: string) => write(`${line}\n`);

export const printJson = (value: unknown) => printData(JSON.stringify(value));

/** Goes no faster than the reader. */
async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}
