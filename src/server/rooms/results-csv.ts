import type { RoundResults } from '../../core/room/room.ts';
import { type Figure, NO_VALUE } from '../../core/words.ts';
import type { RoomCopy } from './room-copy.ts';

const COLUMNS = 'name round game mode level variant status place score mistakes timeMs'.split(' ');

/** Where a spreadsheet takes these to part its cells, what follows one could be a formula. */
const OTHER_SEPARATORS = /[; ]/;

/** A row for each player in each round, the best placed first. Those yet to play come last. */
export async function resultsCsv(copy: RoomCopy): Promise<string> {
  const rounds = copy.allResults;
  const rows: object[] = rounds.flatMap(rowsOf);
  if (rounds.length === 0) {
    rows.push(...copy.viewFor(null).players.map(({ name, status }) => ({ name, status })));
  }
  const columns = [...new Set([...COLUMNS, ...rows.flatMap(Object.keys)])];
  const { stringify } = await import('csv-stringify/sync');
  const asText = { escape_formulas: true, quoted_match: OTHER_SEPARATORS };
  return stringify(rows, { header: true, columns, ...asText });
}

function rowsOf({ settings, players }: RoundResults, index: number): object[] {
  const { game, mode, level, variant } = settings;
  const last = players.length + 1;
  return [...players]
    .sort((one, other) => (one.place ?? last) - (other.place ?? last))
    .map(({ name, status, place, score, mistakes, timeMs, figures = [] }) => ({
      name,
      round: index + 1,
      game,
      mode,
      level,
      variant,
      status,
      ...(status !== 'waiting' && { place, score, mistakes, timeMs }),
      ...Object.fromEntries(figures.flatMap(cellOf)),
    }));
}

/** The time has a column already, and a figure that is unknown leaves its cell empty. */
function cellOf({ label, value }: Figure): [string, string][] {
  return label === 'Time' ? [] : [[label, value === NO_VALUE ? '' : value]];
}
