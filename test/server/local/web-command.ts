import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { COMMAND, type CommandOptions, environment } from '../../support/command.ts';

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\//;

/** Starts `deduce web`, and waits for its address. */
export async function startWeb(options: CommandOptions = {}, flags = ['--port', '0', '--no-open']) {
  const child = spawn(process.execPath, [COMMAND, 'web', ...flags], { env: environment(options) });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  const closed = once(child, 'close');
  const stop = async () => {
    child.kill();
    await closed;
  };
  onTestFinished(stop);
  await expect.poll(() => output).toMatch(ADDRESS);
  return { url: `${ADDRESS.exec(output)}`, output: () => output, stop };
}
