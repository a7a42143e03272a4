import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { environment } from '../support/command.ts';

/** Starts a server through npm, in a process group of its own as a terminal would. */
async function npmStart(...args: string[]) {
  const env = environment({
    env: { DATABASE_URL: undefined, npm_config_update_notifier: 'false' },
  });
  const npm = spawn('npm', ['start', '--', ...args, '--port', '0'], { env, detached: true });
  let output = '';
  let isRunning = true;
  for (const stream of [npm.stdout, npm.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  // The server shares npm's output, which closes only when both have ended.
  const closed = once(npm, 'close').finally(() => {
    isRunning = false;
  });
  const signalGroup = (signal: NodeJS.Signals) => process.kill(-Number(npm.pid), signal);
  onTestFinished(() => void (isRunning && signalGroup('SIGKILL')));
  await expect.poll(() => output).toContain('Ctrl+C');

  async function ended() {
    await expect.poll(() => isRunning).toBe(false);
    return { code: (await closed)[0], output };
  }
  return { npm, signalGroup, ended };
}

describe.skipIf(process.platform === 'win32')('a server under npm start', () => {
  it.for([
    ['SIGTERM', 0],
    ['SIGKILL', null],
  ] as const)('stops in good order when npm gets %s', async ([signal, code]) => {
    const [serve, web] = await Promise.all([npmStart('serve'), npmStart('web', '--no-open')]);
    for (const { npm } of [serve, web]) npm.kill(signal);
    expect(await serve.ended()).toEqual({ code, output: expect.stringContaining('"stopped"') });
    expect((await web.ended()).code).toBe(code);
  });

  it.for(['SIGINT', 'SIGHUP'] as const)(
    'stops in good order on %s from a terminal',
    async (signal) => {
      const { signalGroup, ended } = await npmStart('serve');
      signalGroup(signal);
      expect((await ended()).output).toContain('"stopped"');
    },
  );
});
