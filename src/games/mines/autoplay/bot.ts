import { shown } from '../../../core/arguments.ts';
import { hashOf } from '../../../core/random.ts';
import { InputError } from '../../../core/result.ts';
import { type Cell, cellCount, isOnBoard } from '../grid.ts';
import { type Position, rowsOf } from '../position.ts';
import type { MinesView } from '../types.ts';
import {
  type AutoplayRun,
  beginGame,
  beginUndying,
  type Playable,
  type PlayedGame,
} from './play.ts';

/** Someone else's player. What it is given is both a view and a position, as it may expect either. */
export type Bot = (seen: MinesView & Position) => unknown;

/** Plays one game of a run. Throws an InputError that says what the bot did wrong. */
export async function playBot(run: AutoplayRun, number: number, bot: Bot): Promise<PlayedGame> {
  const game = beginGame(run, number);
  await letBotPlay(game, run, number, bot);
  const { won, record } = game.result();
  // A history keeps one game of each id, and others may have played this board.
  return { won, record: { ...record, id: hashOf(JSON.stringify([record.id, record.log])) } };
}

/** The same game, played without dying. Gives an estimate of the bot's chance of a win. */
export async function estimateBot(run: AutoplayRun, number: number, bot: Bot): Promise<number> {
  const game = beginUndying(run, number);
  await letBotPlay(game, run, number, bot);
  return game.weight;
}

async function letBotPlay(game: Playable, run: AutoplayRun, number: number, bot: Bot) {
  const fault = (what: string) =>
    new InputError(`in game ${number + 1} of --seed ${run.seed}, the bot ${what}`);

  for (let view = game.view(); view; view = game.view()) {
    let answer: unknown;
    try {
      answer = await bot({ ...view, rows: rowsOf(view.tiles, view.width) });
    } catch (error) {
      throw fault(`threw ${describeThrown(error)}`);
    }
    if (!Array.isArray(answer)) throw fault(`returned ${shown(answer)}, not an array of cells`);
    const cells: Cell[] = answer;
    const stray = cells.findIndex((cell) => !isOnBoard(run.board, cell));
    if (stray >= 0) {
      throw fault(`chose ${shown(cells[stray])}, but the cells are 0 to ${cellCount(view) - 1}`);
    }
    if (cells.length === 0) throw fault('made no progress: it chose no cell');
    if (!game.open(cells)) throw fault('made no progress: it chose only cells that are open');
  }
}

const LONGEST_MESSAGE = 300;

/** Anything can be thrown. This is its first line, to end a sentence with. */
export function describeThrown(error: unknown): string {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : shown(error);
  return text.split('\n')[0].slice(0, LONGEST_MESSAGE).replace(/\.$/, '');
}
