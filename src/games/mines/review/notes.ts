import type { Ms } from '../../../core/game.ts';
import { Match } from '../../../core/match.ts';
import { averagesOf } from '../../../core/numbers.ts';
import type { Note } from '../../../core/review.ts';
import { capitalized, roughTime } from '../../../core/words.ts';
import { describeChance, describeHint, namedByPlace } from '../hint-words.ts';
import { minesRules } from '../rules.ts';
import { onBudget } from '../solver/budget.ts';
import { type Hint, hintFor } from '../solver/hint.ts';
import { solve } from '../solver/odds.ts';
import type { MinesRecord } from '../types.ts';
import { describeCell } from '../words.ts';
import { budgetsFor } from './budgets.ts';
import type { Judged } from './verdicts.ts';

const HESITATIONS = 3;
/** A pause is worth a note when it is this long, and so many times the game's usual one. */
const NOTABLE = { ms: 1000, timesUsual: 3 };

const TITLES = {
  blunder: 'A provable mine',
  needless: 'A needless guess',
  forced: 'A forced guess',
};

/** The solver's move in words, or nothing where the player chose as well as it would have. */
export function betterMoveOf({ cell, better }: Judged): string | undefined {
  if (!better || better.hint.cell === cell) return undefined;
  return describeHint(better.hint, better.position, namedByPlace(better.position));
}

export function noteOnGuess(
  record: MinesRecord,
  move: Judged,
  wasFatal: boolean,
): Note<Hint> | undefined {
  const { step, atMs, cell, verdict, risk, exact, better } = move;
  if (verdict === 'first' || verdict === 'safe') return undefined;
  const isChord = record.log[step].type === 'chord';
  const subject = capitalized(
    `${isChord ? 'the chord onto ' : ''}${describeCell(record.options, cell)}`,
  );
  const danger =
    verdict === 'blunder'
      ? 'was sure to hit a mine'
      : `had a risk of ${describeChance(risk, exact)}`;
  const advice =
    betterMoveOf(move) ??
    (better?.hint.exact ? 'No cell was safe, and it was the best guess.' : '');
  const avoidableRisk = Math.max(0, risk - (better?.hint.risk ?? 0));
  return {
    step,
    atMs,
    tone: wasFatal || verdict === 'blunder' ? 'mistake' : 'risk',
    title: TITLES[verdict] + (wasFatal ? ', and the end' : ''),
    text: `${subject} ${danger}. ${advice}`.trim(),
    marks: better?.hint,
    weight: wasFatal ? 100 : 0.1 + 10 * avoidableRisk,
  };
}

export interface Hesitation {
  step: number;
  atMs: Ms;
  thinkMs: Ms;
}

/** The longest pauses, longest first. `atMs` is when each one ended. */
export function hesitationsIn({ log }: MinesRecord): Hesitation[] {
  const pauses = log.map(({ atMs }, step) => ({
    step,
    atMs,
    thinkMs: atMs - (log[step - 1]?.atMs ?? 0),
  }));
  const usualMs = averagesOf(pauses.map(({ thinkMs }) => thinkMs)).median ?? 0;
  return pauses
    .filter(({ thinkMs }) => thinkMs >= Math.max(NOTABLE.ms, NOTABLE.timesUsual * usualMs))
    .sort((a, b) => b.thinkMs - a.thinkMs)
    .slice(0, HESITATIONS);
}

export function noteOnHesitation(
  record: MinesRecord,
  { step, atMs, thinkMs }: Hesitation,
): Note<Hint> | undefined {
  const { view } = Match.replay(minesRules, { ...record, log: record.log.slice(0, step) }).frame();
  const next = record.log[step];
  if (!view) return undefined;
  const { result: hint } = onBudget(budgetsFor(view).onePause, () =>
    hintFor(solve(view), 'cell' in next ? next.cell : undefined),
  );
  if (!hint) return undefined;
  return {
    step,
    atMs,
    tone: 'slow',
    title: `A pause of ${roughTime(thinkMs)}`,
    text: describeHint(hint, view, namedByPlace(view)),
    marks: hint,
    weight: (5 * thinkMs) / record.elapsedMs,
  };
}
