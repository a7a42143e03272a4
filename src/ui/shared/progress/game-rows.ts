import { dateAndTime, exactTime, type Table } from '../../../core/words.ts';
import { isGameId } from '../../../games/registry.ts';
import { hasDate, isSomeoneElses, type Summary } from '../../../games/summary.ts';
import type { GameQuery, GameTable } from '../../../history/game-table.ts';
import type { History } from '../../../history/history.ts';
import { PLAYED_TOGETHER } from '../room-games.ts';
import { levelName } from '../words.ts';
import { shownName } from './names.ts';

export const PAST_GAMES = 'Past games';
export const NO_MATCH = 'No game matches.';

export function deleteQuestion(game: Summary): string {
  const entry = game.origin === 'foreign' ? '' : ' An entry on a leaderboard stays there.';
  return `Press again to delete the game of ${whenPlayed(game)} for good.${entry}`;
}

/** The choices of each filter. The first is the usual one. */
export const OUTCOME_FILTERS = [
  { label: 'Any result', value: undefined },
  { label: 'Won', value: 'won' },
  { label: 'Lost', value: 'lost' },
] as const satisfies { label: string; value: GameQuery['outcome'] }[];

export const WHOSE_FILTERS = [
  { label: 'Any player', value: undefined },
  { label: 'Yours', value: 'own' },
  { label: 'Imported', value: 'imported' },
  { label: "Other people's", value: 'others' },
  { label: PLAYED_TOGETHER, value: 'together' },
] as const satisfies { label: string; value: GameQuery['whose'] }[];

export function whenPlayed(game: Pick<Summary, 'startedAt'>): string {
  return hasDate(game) ? dateAndTime(game.startedAt) : 'no date';
}

export const dayPlayed = (game: Pick<Summary, 'startedAt'>) =>
  whenPlayed(game).replace(/ \d\d:\d\d$/, '');

/** Empty for a game that was played here. */
export function playerOf(game: Summary): string {
  if (game.player === undefined) return '';
  return isSomeoneElses(game) ? shownName(game.player) : `${shownName(game.player)} (you)`;
}

export async function listGames(
  table: GameTable,
  history: History,
  query: GameQuery,
): Promise<Summary[]> {
  const games: Summary[] = [];
  for await (const game of table.find(history, query)) if (isGameId(game.game)) games.push(game);
  return games;
}

/** Those that any of the games has. */
export function columnsFor({ columns }: GameTable, games: Summary[]) {
  return columns.filter((column) => games.some(({ game }) => game === column.game));
}

/** Enough of an id to name its game. */
export const shortId = (id: string) => id.slice(0, 8);

/** The games in few enough columns for a terminal. Names come last, since they may be long. */
export function narrowTable(table: GameTable, games: Summary[]): Pick<Table, 'headings' | 'rows'> {
  const columns = columnsFor(table, games);
  const hasNames = games.some(({ player }) => player);
  return {
    headings: [
      'Date',
      'Level',
      'Result',
      ...columns.map(({ label }) => label),
      hasNames ? 'Player' : '',
    ],
    rows: games.map((game) => [
      dayPlayed(game),
      levelName(game.level),
      game.outcome === 'won' ? exactTime(game.scoreMs) : game.outcome,
      ...columns.map(({ key, show }) => show(table.numberOf(game, key))),
      game.player ?? '',
    ]),
  };
}
