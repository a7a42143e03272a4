import type { Command } from 'commander';
import { choiceOption, databaseOption, hostOption, wholeNumberOption } from '../flags.ts';
import { print } from '../output.ts';
import { RELEASE, serverDatabase } from '../places.ts';
import { onStop } from '../stopping.ts';

interface Flags {
  host: string;
  port: number;
  database?: string;
  trustProxy: number;
  rateFactor: number;
  logLevel: string;
}

export function addCommand(program: Command): void {
  const proxies = 'how many proxies stand in front, whose X-Forwarded-For is believed';
  const logLevels = ['debug', 'info', 'error', 'silent'];
  program
    .command('serve')
    .description('host the web app and a leaderboard')
    .addOption(hostOption('where to listen; 0.0.0.0 is everywhere').default('127.0.0.1'))
    .addOption(wholeNumberOption('--port <number>', 'the port', 0, 65_535).default(3816))
    .addOption(databaseOption())
    .addOption(wholeNumberOption('--trust-proxy <count>', proxies, 0, 10).default(0))
    .addOption(
      wholeNumberOption('--rate-factor <times>', 'multiplies every rate limit', 1).default(1),
    )
    .addOption(choiceOption('--log-level <level>', 'what to log', logLevels).default('info'))
    .action(async (flags: Flags) => {
      const { serve } = await import('../../server/serve.ts');
      const { url, stop } = await serve({
        ...flags,
        ...RELEASE,
        database: serverDatabase(flags.database),
        proxies: flags.trustProxy,
      });
      const toldToStop = new Promise<void>(onStop);
      await print(`The leaderboard is at ${url}`, 'Press Ctrl+C to stop.');
      await toldToStop;
      await stop();
    });
}
