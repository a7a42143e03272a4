import { Match } from '../../../core/match.ts';
import type { Review } from '../../../core/review.ts';
import { counted } from '../../../core/words.ts';
import { clicksOf, efficiencyOf, measureGame, minesFigures, speedOf } from '../measures.ts';
import { minesRules } from '../rules.ts';
import type { Hint } from '../solver/hint.ts';
import { techniqueOfBlunder } from '../teaching/own-drills.ts';
import { describeHint } from '../telling/hint-text.ts';
import { describeChance, namedByPlace } from '../telling/hint-words.ts';
import type { MinesRecord } from '../types.ts';
import { ziniOf } from '../zini.ts';
import { betterMoveOf, hesitationsIn, noteOnGuess, noteOnHesitation, noteOnHint } from './notes.ts';
import { paceOf, speedFigures, speedMeasuresOf } from './speed.ts';
import { type Judged, judgeMoves } from './verdicts.ts';

export function reviewMines(record: MinesRecord): Review<Hint> {
  const measures = measuresOf(record);
  const { outcome, timeMs, bbbv, solvedBbbv, left, right, chord } = measures;
  const stretches = measures.pace.map(({ atMs, bbbvPerSecond }) => ({
    atMs,
    speed: bbbvPerSecond,
  }));
  const moves = judgeMoves(record);
  const guesses = moves.filter(({ risk }) => risk > 0 && risk < 1);
  const survival = guesses.reduce((chance, { risk }) => chance * (1 - risk), 1);
  const hesitations = hesitationsIn(record);
  const fatal = outcome === 'lost' ? moves.at(-1) : undefined;
  const drilled = fatal?.verdict === 'blunder' ? techniqueOfBlunder(record, fatal) : undefined;
  const notes = [
    ...hesitations.flatMap((hesitation) => noteOnHesitation(record, hesitation) ?? []),
    ...moves.flatMap(
      (move) =>
        noteOnGuess(record, move, move === fatal, move === fatal ? drilled : undefined) ??
        noteOnHint(record, move) ??
        [],
    ),
  ];
  return {
    headline:
      describeGuesses(guesses, survival) + describeHinted(moves) + describeEstimates(guesses),
    notes: notes.sort((a, b) => a.step - b.step),
    figures: [
      ...minesFigures({ bbbv, solved: solvedBbbv, clicks: left + right + chord }, timeMs),
      ...speedFigures(measures),
      { label: 'ZiNi', value: `${measures.gzini}` },
      { label: 'Human ZiNi', value: `${measures.hzini}` },
      { label: 'Openings', value: `${measures.openings}` },
      { label: 'Islands', value: `${measures.islands}` },
      { label: 'Left clicks', value: `${left}` },
      { label: 'Right clicks', value: `${right}` },
      { label: 'Chords', value: `${chord}` },
    ],
    pace: stretches.length > 1 ? { unit: '3BV/s', stretches } : undefined,
    data: {
      ...measures,
      survival,
      hesitations: hesitations.map(({ atMs, thinkMs }) => ({ atMs, thinkMs })),
      moves: moves.map(dataOf),
    },
  };
}

function measuresOf(record: MinesRecord) {
  const { width, height, mines } = record.options;
  const { outcome, elapsedMs: timeMs, view } = Match.replay(minesRules, record).frame();
  const { layout, structure, measures } = measureGame(record, view?.tiles ?? '');
  const { bbbv, solved, clicks } = measures;
  return {
    width,
    height,
    mines,
    outcome,
    won: outcome === 'won',
    timeMs,
    bbbv,
    solvedBbbv: solved,
    bbbvPerSecond: speedOf(solved, timeMs),
    efficiency: efficiencyOf(solved, clicks),
    ...clicksOf(record),
    openings: structure.openings.length,
    islands: structure.islands.length,
    gzini: layout ? ziniOf(layout, 'greedy') : 0,
    hzini: layout ? ziniOf(layout, 'human') : 0,
    ...speedMeasuresOf(record, { ...measures, timeMs, won: outcome === 'won' }),
    pace: paceOf(record, structure, timeMs),
  };
}

function dataOf(move: Judged) {
  const { atMs, cell, verdict, risk, exact, hinted, technique = null } = move;
  const missed = betterMoveOf(move);
  const better = missed && {
    cell: missed.hint.cell,
    reason: describeHint(missed.hint, missed.position, namedByPlace(missed.position)),
  };
  return { atMs, cell, verdict, risk, exact, hinted, technique, better };
}

function describeHinted(moves: Judged[]): string {
  const { length } = moves.filter(({ hinted }) => hinted);
  return length > 0 ? ` ${counted(length, 'move')} came after a hint.` : '';
}

function describeEstimates(guesses: Judged[]): string {
  const estimates = guesses.filter(({ exact }) => !exact).length;
  return estimates > 0
    ? ` This game is too hard to count in full, so it has ${counted(estimates, 'estimated risk')}.`
    : '';
}

function describeGuesses(guesses: Judged[], survival: number): string {
  if (guesses.length === 0) return 'No guess was taken.';
  const needless = guesses.filter(({ verdict }) => verdict === 'needless').length;
  const exact = guesses.every((guess) => guess.exact);
  const chance = describeChance(Math.max(Number.MIN_VALUE, survival), exact);
  if (guesses.length === 1) {
    return `One guess, which was ${guesses[0].verdict}. The chance of surviving it was ${chance}.`;
  }
  const kinds = `${counted(guesses.length - needless, 'forced one')} and ${needless} needless`;
  return `${guesses.length} guesses: ${kinds}. The chance of surviving them all was ${chance}.`;
}
