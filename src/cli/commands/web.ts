import { once } from 'node:events';
import type { Command } from 'commander';
import { USUAL_PORT } from '../../ui/shared/launch.ts';
import { wholeNumberOption } from '../flags.ts';
import { openHistory } from '../open-player.ts';
import { EXIT, print, warn } from '../output.ts';
import { RELEASE, roomsFolder } from '../places.ts';
import { onStop } from '../stopping.ts';

export function addCommand(program: Command): void {
  const portHelp = `the port (default: ${USUAL_PORT}, or the next free one)`;
  program
    .command('web')
    .description('play in your browser, with the same games and settings')
    .addOption(wholeNumberOption('--port <number>', portHelp, 0, 65_535))
    .option('--no-open', 'only print the address')
    .action(serveWeb);
}

async function serveWeb({ port, open }: { port?: number; open: boolean }): Promise<void> {
  const { localApp } = await import('../../server/local/app.ts');
  const { LOOPBACK, listen } = await import('../../server/listen.ts');
  const { createSpotHost } = await import('../../server/local/spot-host.ts');
  const spotHost = createSpotHost({ ...RELEASE, folder: roomsFolder() });
  const app = localApp(openHistory(), RELEASE.webFolder, spotHost);
  const where = { host: LOOPBACK, port: port ?? USUAL_PORT, orNext: port === undefined };
  const { url } = await listen(app, where);
  // Exiting, unlike dying of the signal, closes the history.
  onStop(() => process.exit(EXIT.success));
  await print(`Deduce is at ${url}`, 'Press Ctrl+C to stop.');
  if (open && !(await openBrowser(url)))
    warn('No browser could be opened. Go to that address in one.');
}

async function openBrowser(url: string): Promise<boolean> {
  try {
    const { default: open } = await import('open');
    const [code] = await once(await open(url), 'exit');
    return code === 0;
  } catch {
    return false;
  }
}
