import { createInterface, type Interface } from 'node:readline';
import { UserFacingError } from '../../core/result.ts';
import type { Figure } from '../../core/words.ts';
import { wrappedFor } from '../shared/word-wrap.ts';

/** The player typed `q`, or their input ended. */
export class Quit extends Error {}

/** Questions and answers, a line at a time. */
export class Dialogue {
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  readonly #saidOnce = new Set<string>();
  #pendingLine: Promise<IteratorResult<string>> | undefined;
  #notices: string[] = [];
  #question: string | undefined;

  constructor() {
    // The terminal edits the line itself, which keeps screen readers and Ctrl+C working as usual.
    this.#reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
    // The iterator holds lines that arrive together until they are asked for.
    this.#lines = this.#reader[Symbol.asyncIterator]();
  }

  say(...lines: string[]): void {
    for (const line of lines) write(process.stdout, `${line.replaceAll('×', 'x')}\n`);
  }

  /** For what is worth hearing only the first time. */
  sayOnce(...lines: string[]): void {
    this.say(...lines.filter((line) => !this.#saidOnce.has(line)));
    for (const line of lines) this.#saidOnce.add(line);
  }

  /** Holds a notice until the next question, so that clearing the screen cannot hide it. */
  notify(notice: string): void {
    this.#notices.push(notice);
  }

  /** Says something that has come late. A person sees it at once, and a script before the next question. */
  interject(text: string): void {
    if (this.#question === undefined || !process.stdin.isTTY) this.notify(text);
    else write(process.stdout, `\n${text}\n${this.#question} > `);
  }

  /** Starts a turn: on a clean screen in a terminal, and after a blank line in a pipe. */
  newPage(): void {
    const canClear = process.stdout.isTTY && process.env.TERM !== 'dumb';
    process.stdout.write(canClear ? '\x1b[H\x1b[2J' : '\n');
  }

  /** The answer, trimmed. If the interruption comes first, undefined: the line is then kept. */
  ask(question: string): Promise<string>;
  ask(question: string, interruption: Promise<unknown>): Promise<string | undefined>;
  async ask(question: string, interruption?: Promise<unknown>): Promise<string | undefined> {
    this.#showNotices();
    write(process.stdout, `${question} > `);
    this.#pendingLine ??= this.#lines.next();
    const rivals = interruption ? [interruption.then(() => undefined)] : [];
    this.#question = question;
    const line = await Promise.race([...rivals, this.#pendingLine]);
    this.#question = undefined;
    if (!line || line.done || !process.stdin.isTTY) process.stdout.write('\n');
    if (!line) return undefined;

    this.#pendingLine = undefined;
    // Folds the full-width digits and odd spaces that some keyboards type.
    const answer = line.done ? 'q' : line.value.normalize('NFKC').trim();
    if (/^(q|quit|exit)$/i.test(answer)) throw new Quit();
    return answer;
  }

  /** Yes or no, or else one of the other words that are allowed. */
  async confirm<Word extends string = never>(
    question: string,
    others: Word[] = [],
  ): Promise<boolean | NoInfer<Word>> {
    for (;;) {
      const answer = await this.ask(`${question} (y/n)`);
      const other = others.find((word) => word === answer.toLowerCase());
      if (other) return other;
      if (/^[yn]/i.test(answer)) return /^y/i.test(answer);
      this.say('Please answer y or n.');
    }
  }

  /** If the work fails in a way that is no bug, this says why and gives undefined. */
  async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof UserFacingError)) throw error;
      this.say(error.message);
      return undefined;
    }
  }

  close(): void {
    this.#showNotices();
    this.#reader.close();
  }

  #showNotices(): void {
    for (const notice of this.#notices.splice(0)) write(process.stderr, `${notice}\n`);
  }
}

function write(stream: NodeJS.WriteStream, text: string): void {
  stream.write(wrappedFor(stream, text));
}

export const labelled = ({ label, value }: Figure) => `${label}: ${value}`;
