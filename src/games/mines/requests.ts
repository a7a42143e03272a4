import { type CustomLevel, type GameRequest, NO_SUCH_LEVEL } from '../../core/game-definition.ts';
import type { GameRecord } from '../../core/record.ts';
import { InputError } from '../../core/result.ts';
import { isOnBoard } from './grid.ts';
import {
  type Board,
  DEAL_KINDS,
  isMinesLevel,
  levelOf,
  MAX_SIDE,
  MINES_LEVELS,
  parseBoard,
} from './levels.ts';
import type { MinesSettings } from './settings.ts';
import { hasBoard, type MinesOptions, type MinesRecord, type MinesTypes } from './types.ts';

export const CUSTOM_BOARD: CustomLevel = {
  title: 'Custom board',
  detail: `any size up to ${MAX_SIDE}×${MAX_SIDE}`,
  fields: [
    { label: 'Width', value: '20', max: MAX_SIDE },
    { label: 'Height', value: '14', max: MAX_SIDE },
    { label: 'Mines', value: '50' },
  ],
  parse: ([width, height, mines]) => levelOf(parseBoard(`${width}x${height}`, mines)),
};

export function boardOf(level: string): Board {
  if (isMinesLevel(level)) return MINES_LEVELS[level];
  const [, size, mines] = /^(\d+x\d+)x(\d+)$/.exec(level) ?? [];
  if (!size) throw new InputError(NO_SUCH_LEVEL);
  return parseBoard(size, mines);
}

export function minesOptions(
  { level, deal, start }: GameRequest<MinesTypes>,
  settings: MinesSettings,
): MinesOptions {
  const board = boardOf(level);
  return {
    ...board,
    deal: DEAL_KINDS.find((kind) => kind === deal) ?? settings['mines.deal'],
    start: start !== undefined && isOnBoard(board, start) ? start : undefined,
    ...mouseStyle(settings),
    ...(settings['mines.autoFlags'] && { autoFlags: true }),
  };
}

export function mouseStyle(settings: MinesSettings) {
  return { leftChord: settings['mines.leftChord'], questionMarks: settings['mines.questionMarks'] };
}

/** The same board again, from the same first cell unless that was a mine. Undefined if it was never dealt. */
export function requestRetry(record: MinesRecord): GameRequest<MinesTypes> | undefined {
  const { options, deal, log } = record;
  const first = log.find((action) => action.type === 'open');
  if (!deal || first?.type !== 'open') return undefined;
  const start = deal.mines.includes(first.cell) ? undefined : first.cell;
  const laid = { origin: 'retried', deal } as const;
  return { game: 'mines', level: levelOf(options), deal: options.deal, laid, start };
}

/** A game on the board of a file. It may be opened anywhere, unless it is unplayed and marks a start. */
export function requestBoard(record: GameRecord): GameRequest<MinesTypes> {
  if (!hasBoard(record)) throw new InputError('it holds no Minesweeper board');
  const laid = { origin: 'given', deal: { ...record.deal, kind: 'safe' } } as const;
  const isPlayed = record.log.some(({ type }) => type === 'open');
  const start = isPlayed ? undefined : record.options.start;
  return { game: 'mines', level: levelOf(record.options), deal: 'safe', laid, start };
}
