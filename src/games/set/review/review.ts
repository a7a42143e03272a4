import type { Ms } from '../../../core/game.ts';
import { Match } from '../../../core/match.ts';
import { averagesOf, leastBy, ratio } from '../../../core/numbers.ts';
import type { Note, Review } from '../../../core/review.ts';
import { counted, exactTime, listed, percent, roughTime } from '../../../core/words.ts';
import { featuresWith, type Triple } from '../cards.ts';
import type { Palette } from '../palettes.ts';
import { setRules } from '../rules.ts';
import type { SetRecord } from '../types.ts';
import { describeFlaws, describeMissed, describeSet, setFigures } from '../words.ts';
import { type Claim, claimsIn, type FoundSet } from './claims.ts';
import type { SetMarks } from './marks.ts';

/** A set is slow when it takes so many times the game's median. */
const SLOW = 2;

export function reviewSet(record: SetRecord, palette: Palette): Review<SetMarks> {
  const { outcome = 'abandoned', elapsedMs: timeMs } = Match.replay(setRules, record).frame();
  const { found, wrong, missed } = claimsIn(record);
  const { median } = averagesOf(found.map((set) => set.timeMs));
  const notes = [
    ...found.map((set, index) => noteOnSet(set, index, median ?? 0, palette)),
    ...wrong.map((claim) => noteOnWrong(claim, palette)),
  ];
  if (outcome !== 'won') {
    const example = missed.length > 0 ? ` One was ${describeSet(missed[0], palette)}.` : '';
    notes.push({
      step: record.log.length,
      atMs: timeMs,
      tone: 'mistake',
      title: 'The end',
      text: describeMissed(outcome, missed.length) + example,
      marks: { others: missed },
      weight: 100,
    });
  }
  const pace = median === null ? '' : `, at a median of ${roughTime(median)} each`;
  return {
    headline: `${counted(found.length, 'set')}${pace}, and ${counted(wrong.length, 'wrong pick')}.`,
    notes: notes.sort((a, b) => a.step - b.step),
    figures: [
      ...setFigures({ sets: found.length, wrong: wrong.length }),
      { label: 'Accuracy', value: percent(ratio(found.length, found.length + wrong.length)) },
      { label: 'Median set', value: exactTime(median) },
      { label: 'Hints', value: `${record.log.filter(({ type }) => type === 'hint').length}` },
    ],
    data: {
      level: record.options.level,
      outcome,
      won: outcome === 'won',
      timeMs,
      sets: found.map(({ step: _, ...set }) => ({ ...set, differing: featuresWith(3, set.cards) })),
      wrong: wrong.map(({ atMs, cards }) => ({ atMs, cards, failed: featuresWith(2, cards) })),
      missed,
    },
  };
}

function noteOnSet(set: FoundSet, index: number, medianMs: Ms, palette: Palette): Note<SetMarks> {
  const { step, atMs, cards, timeMs, others, hinted } = set;
  const isSlow = medianMs > 0 && timeMs >= SLOW * medianMs;
  return {
    step,
    atMs,
    tone: isSlow ? 'slow' : 'plain',
    title: `Set ${index + 1} took ${roughTime(timeMs)}${hinted ? ', with a hint' : ''}`,
    text: describeOthers(others, palette),
    marks: { cards, others },
    weight: isSlow ? timeMs / medianMs : 0,
  };
}

function describeOthers(others: Triple[], palette: Palette): string {
  if (others.length === 0) return 'It was the only set on the table.';
  const plainest = describeSet(
    leastBy(others, (cards) => featuresWith(3, cards).length),
    palette,
  );
  if (others.length === 1) return `The table held one other: ${plainest}.`;
  return `The table held ${others.length} others. The plainest was ${plainest}.`;
}

function noteOnWrong({ step, atMs, cards }: Claim, palette: Palette): Note<SetMarks> {
  return {
    step,
    atMs,
    tone: 'mistake',
    title: 'Not a set',
    text: `The ${listed(featuresWith(2, cards), 'and')} failed: ${describeFlaws(cards, palette)}.`,
    marks: { cards, others: [] },
    weight: SLOW + 0.5,
  };
}
