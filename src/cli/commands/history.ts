import { type Command, Option } from 'commander';
import { dateAndTime } from '../../core/words.ts';
import { definitionOf, GAME_IDS, isGameId } from '../../games/registry.ts';
import type { Summary } from '../../games/summary.ts';
import { levelFields } from '../../games/variants.ts';
import { allSummaries } from '../../history/history.ts';
import { loadStatistics, NO_GAMES_YET, statisticsJson } from '../../history/statistics.ts';
import { statisticsReport } from '../../ui/prompt/statistics.ts';
import { describeCategory, describeResult } from '../../ui/shared/words.ts';
import { writeOut } from '../files.ts';
import { openHistory } from '../open-player.ts';
import { print, printJson } from '../output.ts';

const FIELDS = [
  'id',
  'game',
  'level',
  'outcome',
  'timeMs',
  'scoreMs',
  'startedAt',
  'variant',
  'origin',
  'assisted',
  'ranked',
] as const;

export function addCommand(program: Command): void {
  program
    .command('history')
    .description('list past games, newest first')
    .addOption(new Option('--json', 'print a line of JSON for each game').conflicts('csv'))
    .option('--csv', 'print a table for a spreadsheet')
    .action(async (flags: { json?: boolean; csv?: boolean }) => {
      const games = allSummaries(openHistory());
      if (flags.csv) await writeOut('-', csvLines(games));
      else if (flags.json) for await (const game of games) await printJson(fieldsOf(game));
      else await printList(games);
    });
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

function fieldsOf(game: Summary): Record<string, unknown> {
  const fields = Object.fromEntries(FIELDS.map((field) => [field, game[field]]));
  return { ...fields, ...levelFields(game.game, game.level) };
}

async function* csvLines(games: AsyncIterable<Summary>): AsyncGenerator<string> {
  const { stringify } = await import('csv-stringify/sync');
  const options = { escape_formulas: true, cast: { boolean: String } };
  const columns = [
    ...FIELDS,
    ...GAME_IDS.flatMap((game) => definitionOf(game).variants?.key ?? []),
  ];
  yield stringify([columns], options);
  for await (const game of games) yield stringify([fieldsOf(game)], { ...options, columns });
}

async function printList(games: AsyncIterable<Summary>): Promise<void> {
  let isEmpty = true;
  for await (const game of games) {
    if (!isGameId(game.game)) continue;
    isEmpty = false;
    await print(
      `${game.id}  ${dateAndTime(game.startedAt)}  ${describeCategory(game)}: ${describeResult(game)}`,
    );
  }
  if (isEmpty) await print(NO_GAMES_YET);
}
