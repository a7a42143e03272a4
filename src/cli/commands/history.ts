import { type Command, Option } from 'commander';
import { quoted } from '../../core/plain-text.ts';
import { InputError } from '../../core/result.ts';
import { counted, listed } from '../../core/words.ts';
import { definitionOf, GAME_IDS, isGameId } from '../../games/registry.ts';
import type { Summary } from '../../games/summary.ts';
import { levelFields } from '../../games/variants.ts';
import { type GameQuery, GameTable, WHOSE } from '../../history/game-table.ts';
import { forgetGames, idStartingWith } from '../../history/own-games.ts';
import { loadStatistics, NO_GAMES_YET, statisticsJson } from '../../history/statistics.ts';
import { statisticsReport } from '../../ui/prompt/statistics.ts';
import {
  NO_MATCH,
  narrowTable,
  playerOf,
  shortId,
  whenPlayed,
} from '../../ui/shared/progress/game-rows.ts';
import { tableLines } from '../../ui/shared/table-lines.ts';
import { columnsOf } from '../../ui/shared/text-width.ts';
import { describeCategory, describeResult } from '../../ui/shared/words.ts';
import { writeOut } from '../files.ts';
import { choiceOption, lowerCase, wholeNumberOption } from '../flags.ts';
import { categoryAsked, type LevelFlags, withLevelFlags } from '../level-flags.ts';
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

/** Shorter words that `--sort` takes too. */
const SORT_WORDS = new Map([
  ['date', 'startedAt'],
  ['time', 'scoreMs'],
]);

interface Flags extends LevelFlags, Pick<GameQuery, 'outcome' | 'whose' | 'sort' | 'limit'> {
  reverse?: boolean;
  json?: boolean;
  csv?: boolean;
}

export function addCommand(program: Command): void {
  withLevelFlags(program.command('history').description('list past games, newest first'))
    .addOption(choiceOption('--outcome <outcome>', 'only these', ['won', 'lost', 'abandoned']))
    .addOption(choiceOption('--whose <games>', 'only these', Object.keys(WHOSE)))
    .option('--sort <field>', 'the best first, by date, time, player or a number of the JSON')
    .option('--reverse', 'the other way round')
    .addOption(wholeNumberOption('--limit <number>', 'at most so many', 1))
    .addOption(new Option('--json', 'print a line of JSON for each game').conflicts('csv'))
    .option('--csv', 'print a table for a spreadsheet')
    .action(listGames);
  program
    .command('stats')
    .description('show your statistics for each level')
    .option('--json', 'print them as one JSON array')
    .action(async (flags: { json?: boolean }) => {
      const history = openHistory();
      if (flags.json) await printJson((await loadStatistics(history)).map(statisticsJson));
      else await print(...(await statisticsReport(history)));
    });
  program
    .command('forget')
    .description('delete finished games for good')
    .argument('<id...>', 'their ids, or the start of each')
    .action(forget);
}

async function listGames(flags: Flags): Promise<void> {
  const { outcome, whose, limit, reverse: isReversed } = flags;
  const table = await GameTable.load();
  const filter = { ...categoryAsked(flags), outcome, whose };
  const sort = flags.sort === undefined ? undefined : sortKeyOf(table, flags.sort);
  const games = table.find(openHistory(), { ...filter, sort, isReversed, limit });
  if (flags.csv) await writeOut('-', csvLines(table, games));
  else if (flags.json) for await (const game of games) await printJson(fieldsOf(table, game));
  else {
    const count = await (process.stdout.isTTY ? printTable : printLines)(table, games);
    if (count === 0) await print(Object.values(filter).some(Boolean) ? NO_MATCH : NO_GAMES_YET);
  }
}

function sortKeyOf({ sortKeys, columns }: GameTable, typed: string): string {
  const word = lowerCase(typed);
  const labelled = columns.find(({ label }) => label.toLowerCase() === word)?.key;
  const key =
    SORT_WORDS.get(word) ?? labelled ?? sortKeys.find((each) => each.toLowerCase() === word);
  if (key) return key;
  const choices = listed([...SORT_WORDS.keys(), ...sortKeys], 'or');
  throw new InputError(`Games cannot be sorted by ${quoted(typed)}. Use ${choices}.`);
}

function fieldsOf(table: GameTable, game: Summary): Record<string, unknown> {
  return {
    ...Object.fromEntries(FIELDS.map((field) => [field, game[field]])),
    ...levelFields(game.game, game.level),
    ...Object.fromEntries(table.columns.map(({ key }) => [key, table.numberOfGame(game, key)])),
    player: game.player || null,
  };
}

async function* csvLines(table: GameTable, games: AsyncIterable<Summary>): AsyncGenerator<string> {
  const { stringify } = await import('csv-stringify/sync');
  const options = { escape_formulas: true, cast: { boolean: String } };
  const columns = [
    ...FIELDS,
    ...GAME_IDS.flatMap((game) => definitionOf(game).variants?.key ?? []),
    ...table.columns.map(({ key }) => key),
    'player',
  ];
  yield stringify([columns], options);
  for await (const game of games) yield stringify([fieldsOf(table, game)], { ...options, columns });
}

/** For a person, a row to a line. Gives the number of games. */
async function printTable(table: GameTable, found: AsyncIterable<Summary>): Promise<number> {
  const games: Summary[] = [];
  for await (const game of found) if (isGameId(game.game)) games.push(game);
  if (games.length === 0) return 0;
  const { headings, rows } = narrowTable(table, games);
  const withIds = rows.map((row, index) => [shortId(games[index].id), ...row]);
  for (const line of tableLines({ headings: ['Id', ...headings], rows: withIds }))
    await print(
      columnsOf(line)
        .slice(0, process.stdout.columns || undefined)
        .join(''),
    );
  return games.length;
}

/** For a pipe, a whole line at a time. Gives the number of games. */
async function printLines(table: GameTable, games: AsyncIterable<Summary>): Promise<number> {
  let count = 0;
  for await (const game of games) {
    if (!isGameId(game.game)) continue;
    count++;
    const numbers = table.columns
      .filter((column) => column.game === game.game)
      .map(({ key, label, show }) => `${label} ${show(table.numberOf(game, key))}`);
    const result = `${describeCategory(game)}: ${describeResult(game)}`;
    const parts = [game.id, whenPlayed(game), result, ...numbers, playerOf(game)];
    await print(parts.join('  ').trimEnd());
  }
  return count;
}

/** Deletes nothing unless every id names one game. */
async function forget(starts: string[]): Promise<void> {
  const history = openHistory();
  const all = await history.recordIds();
  const ids = new Set<string>();
  for (const start of starts) {
    const id = idStartingWith(all, start);
    if (!id) throw new InputError(`No game's id begins with ${quoted(start)}. None was deleted.`);
    ids.add(id);
  }
  await forgetGames(history, [...ids]);
  await print(`Deleted ${counted(ids.size, 'game')}: ${[...ids].join(', ')}`);
}
