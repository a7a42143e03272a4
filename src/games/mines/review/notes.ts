import type { Ms } from '../../../core/game.ts';
import { Match } from '../../../core/match.ts';
import { medianOf } from '../../../core/numbers.ts';
import type { Note } from '../../../core/review.ts';
import { capitalized, roughTime } from '../../../core/words.ts';
import type { Tiled } from '../position.ts';
import { minesRules } from '../rules.ts';
import { onBudget } from '../solver/budget.ts';
import { easiestTechnique } from '../solver/easiest-technique.ts';
import { type Hint, hintForPlayer } from '../solver/hint.ts';
import { solve } from '../solver/odds.ts';
import { hardestOf, type MinesTechnique, titleOf } from '../techniques.ts';
import { describeAnswer, wholeHint } from '../telling/hint-text.ts';
import { describeChance, namedByPlace } from '../telling/hint-words.ts';
import type { MinesRecord } from '../types.ts';
import { describeCell } from '../words.ts';
import { budgetsFor } from './budgets.ts';
import type { Judged } from './verdicts.ts';

const HESITATIONS = 3;
/** A pause is worth a note when it is this long, and so many times the game's usual one. */
const NOTABLE = { ms: 1000, timesUsual: 3 };

const TITLES = {
  blunder: 'Opening a sure mine',
  needless: 'A needless guess',
  forced: 'A forced guess',
};

/** The solver's move, or nothing where the player chose as well as it would have. */
export function betterMoveOf({ cell, better }: Judged): Judged['better'] {
  return better?.hint.cell === cell ? undefined : better;
}

/** As in a drill, single numbers are `all-mines` where a mine has to be found first. */
function techniqueOf({ steps }: Hint): MinesTechnique | undefined {
  const hardest = hardestOf(steps.filter(({ form }) => form !== 'untold'));
  return hardest === 'all-safe' && steps.length > 1 ? 'all-mines' : hardest;
}

/** A hint's answer with the name of its technique, and apart from that its steps. */
function tell(hint: Hint, position: Tiled, technique = techniqueOf(hint)) {
  const name = namedByPlace(position);
  const [, ...steps] = wholeHint(hint, position, name).lines;
  const answer = describeAnswer(hint, name);
  const text = technique ? `${answer} The technique to practise: ${titleOf(technique)}.` : answer;
  return { text, steps };
}

function subjectOf({ log, options }: MinesRecord, { step, cell }: Judged): string {
  const chord = log[step].type === 'chord' ? 'the chord onto ' : '';
  return capitalized(chord + describeCell(options, cell));
}

/** A hinted guess has its own note. */
export function noteOnHint(record: MinesRecord, move: Judged): Note<Hint> | undefined {
  const { step, atMs, hinted, verdict, technique } = move;
  if (!hinted || verdict !== 'safe') return undefined;
  const text = `${subjectOf(record, move)} was safe, and came after a hint.`;
  return { step, atMs, tone: 'plain', title: 'A hinted move', text, technique, weight: 0 };
}

export function noteOnGuess(
  record: MinesRecord,
  move: Judged,
  wasFatal: boolean,
  drilled?: MinesTechnique,
): Note<Hint> | undefined {
  const { step, atMs, verdict, risk, exact, better, hinted, technique } = move;
  if (verdict === 'first' || verdict === 'safe') return undefined;
  const danger =
    verdict === 'blunder'
      ? `${record.log[step].type === 'chord' ? 'opened a cell that ' : ''}had to be a mine`
      : `had a risk of ${describeChance(risk, exact)}`;
  const missed = betterMoveOf(move);
  const told = missed && tell(missed.hint, missed.position, drilled);
  const advice =
    told?.text ?? (better?.hint.exact ? 'No cell was safe, and it was the best guess.' : '');
  const avoidableRisk = Math.max(0, risk - (better?.hint.risk ?? 0));
  return {
    step,
    atMs,
    tone: wasFatal || verdict === 'blunder' ? 'mistake' : 'risk',
    title: TITLES[verdict] + (hinted ? ' after a hint' : '') + (wasFatal ? ' lost the game' : ''),
    text: `${subjectOf(record, move)} ${danger}. ${advice}`.trim(),
    steps: told?.steps,
    technique: drilled ?? technique,
    marks: better?.hint,
    weight: wasFatal ? 100 : 0.1 + 10 * avoidableRisk,
  };
}

export interface Hesitation {
  step: number;
  atMs: Ms;
  thinkMs: Ms;
}

/** Whether a hint was on show before an action. Flags and the odds may leave it open. */
function followsHint(log: MinesRecord['log'], step: number): boolean {
  let before = step - 1;
  while (log[before]?.type === 'flag' || log[before]?.type === 'odds') before--;
  return log[before]?.type === 'hint';
}

/** The longest pauses but for reading hints, longest first. `atMs` is when each one ended. */
export function hesitationsIn({ log }: MinesRecord): Hesitation[] {
  const pauses = log.map(({ atMs }, step) => ({
    step,
    atMs,
    thinkMs: atMs - (log[step - 1]?.atMs ?? 0),
  }));
  const usualMs = medianOf(pauses.map(({ thinkMs }) => thinkMs)) ?? 0;
  return pauses
    .filter(({ thinkMs }) => thinkMs >= Math.max(NOTABLE.ms, NOTABLE.timesUsual * usualMs))
    .filter(({ step }) => !followsHint(log, step))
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
  const { result } = onBudget(budgetsFor(view).onePause, () => ({
    hint: hintForPlayer(solve(view), 'cell' in next ? next.cell : undefined),
    technique: easiestTechnique(view),
  }));
  const { hint, technique } = result;
  if (!hint) return undefined;
  return {
    step,
    atMs,
    tone: 'slow',
    title: `A pause of ${roughTime(thinkMs)}`,
    ...tell(hint, view),
    technique,
    marks: hint,
    weight: (5 * thinkMs) / record.elapsedMs,
  };
}
