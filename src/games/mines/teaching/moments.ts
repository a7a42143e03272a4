import { roughTime } from '../../../core/words.ts';
import type { Cell } from '../grid.ts';
import { hesitationsIn } from '../review/notes.ts';
import { judgeMoves } from '../review/verdicts.ts';
import type { MinesRecord } from '../types.ts';

/** A move that is worth trying again. */
export interface Moment {
  kind: 'blunder' | 'needless' | 'slow';
  step: number;
  cell: Cell;
  why: string;
}

/** A shorter pause is no sign of trouble. */
const LONG_THINK_MS = 3000;

const WHY = {
  blunder: 'You opened a cell that had to be a mine.',
  needless: 'You guessed, when this part of the board had a safe cell.',
};

/** The move that lost the game, then the riskiest needless guesses, then the longest thinks. */
export function momentsIn(record: MinesRecord): Moment[] {
  const { log } = record;
  const weightOf = (step: number, risk: number) => (step === log.length - 1 ? 2 : risk);
  const mistakes = judgeMoves(record)
    .sort((a, b) => weightOf(b.step, b.risk) - weightOf(a.step, a.risk))
    .flatMap(({ verdict: kind, step, cell }): Moment[] =>
      kind === 'blunder' || kind === 'needless' ? [{ kind, step, cell, why: WHY[kind] }] : [],
    );
  const thinks = hesitationsIn(record).flatMap(({ step, thinkMs }): Moment[] => {
    const action = log[step];
    if (thinkMs < LONG_THINK_MS || !('cell' in action)) return [];
    const why = `You thought for ${roughTime(thinkMs)} at this point of a game.`;
    return [{ kind: 'slow', step, cell: action.cell, why }];
  });
  return [...mistakes, ...thinks];
}
