import type { Command } from 'commander';
import { loadStatistics, statisticsJson } from '../../history/statistics.ts';
import { statisticsReport } from '../../ui/prompt/statistics.ts';
import { openHistory } from '../open-player.ts';
import { print, printJson } from '../output.ts';

export function addCommand(program: Command): void {
  program
    .command('stats')
    .description('show your statistics for each level')
    .option('--json', 'print them as one JSON array')
    .action(async (flags: { json?: boolean }) => {
      const history = openHistory();
      if (flags.json) await printJson((await loadStatistics(history)).map(statisticsJson));
      else await print(...(await statisticsReport(history)));
    });
}
