import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

export const COMMAND = resolve(process.env.DEDUCE_COMMAND ?? manifest.bin.deduce);

export interface CommandOptions {
  /** A data folder to use again. By default each run has an empty one. */
  home?: string;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
}

/** An empty folder that lasts as long as the test. */
export function freshHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'deduce-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return home;
}

/** The same surroundings whatever terminal the tests were started from. */
export function environment({ home = freshHome(), env }: CommandOptions): NodeJS.ProcessEnv {
  const personal = /^(LC_|DEDUCE_|COLOR|NO_COLOR|FORCE_COLOR|NODE_EXTRA_CA_CERTS)/;
  const inherited = Object.entries(process.env).filter(([name]) => !personal.test(name));
  return {
    ...Object.fromEntries(inherited),
    TERM: 'xterm-256color',
    LANG: 'en_US.UTF-8',
    DEDUCE_HOME: home,
    ...env,
  };
}

function start(args: string[], options: CommandOptions) {
  const child = spawn(process.execPath, [COMMAND, ...args], {
    env: environment(options),
    cwd: options.cwd,
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  // A command may end without reading all of its input.
  child.stdin.on('error', () => {});
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });

  async function end(input = '') {
    child.stdin.end(input);
    const [code] = await closed;
    return { code, ...output };
  }
  return { child, output, end };
}

/** Runs the built command to its end, with all of its input piped in at once. */
export function run(args: string[], options: CommandOptions & { input?: string } = {}) {
  return start(args, options).end(options.input);
}

/** Starts the built command, and waits for its first question. */
export async function converse(args: string[], options: CommandOptions = {}) {
  const { child, output, end } = start(args, options);

  async function nextQuestion(from: number) {
    await expect.poll(() => output.stdout.slice(from)).toMatch(/> $/);
    return output.stdout.slice(from);
  }

  return {
    opening: await nextQuestion(0),
    /** Types a line, and gives all that is printed up to the next question. */
    answer(line: string) {
      child.stdin.write(`${line}\n`);
      return nextQuestion(output.stdout.length);
    },
    /** Waits for something to be printed, asked for or not, and gives all that has been. */
    async heard(pattern: string | RegExp) {
      await expect.poll(() => output.stdout).toMatch(pattern);
      return output.stdout;
    },
    end,
  };
}
