import type { Ms } from '../../../core/game.ts';
import { Match } from '../../../core/match.ts';
import { leastBy, medianOf, ratio } from '../../../core/numbers.ts';
import type { Note, Review } from '../../../core/review.ts';
import {
  capitalized,
  counted,
  exactTime,
  listed,
  percent,
  roughTime,
} from '../../../core/words.ts';
import { describeCards } from '../card-words.ts';
import { differingIn } from '../cards.ts';
import { describeFlaws, describeMissed } from '../messages.ts';
import type { Palette } from '../palettes.ts';
import { setRules } from '../rules.ts';
import type { SetRecord } from '../types.ts';
import type { Group } from '../variants/groups.ts';
import { USUAL_VARIANT, type Variant, variantOf } from '../variants/variants.ts';
import { aGroup, setFigures } from '../words.ts';
import { type Claim, claimsIn, type FoundSet } from './claims.ts';
import type { SetMarks } from './marks.ts';

/** A set is slow when it takes so many times the game's median. */
const SLOW = 2;

export function reviewSet(record: SetRecord, palette: Palette): Review<SetMarks> {
  const { outcome = 'abandoned', elapsedMs: timeMs } = Match.replay(setRules, record).frame();
  const { found, wrong, missed } = claimsIn(record);
  const median = medianOf(found.map((set) => set.timeMs));
  const variant = variantOf(record.options);
  // Turning up cards that are no set is how a face-down game is played.
  const mistakes = variant.isFaceDown ? [] : wrong;
  const notes = [
    ...found.map((set, index) => noteOnSet(variant, set, index, median ?? 0, palette)),
    ...mistakes.map((claim) => noteOnWrong(variant, claim, palette)),
  ];
  if (outcome !== 'won') {
    const example = missed.length > 0 ? ` One was ${describeCards(missed[0], palette)}.` : '';
    notes.push({
      step: record.log.length,
      atMs: timeMs,
      tone: 'mistake',
      title: 'The end',
      text: describeMissed(variant, outcome, missed.length) + example,
      marks: { others: missed },
      weight: 100,
    });
  }
  const pace = median === null ? '' : `, at a median of ${roughTime(median)} each`;
  return {
    headline: `${counted(found.length, variant.group.name)}${pace}, and ${counted(wrong.length, 'wrong pick')}.${describeHinted(variant, found)}`,
    notes: notes.sort((a, b) => a.step - b.step),
    figures: [
      ...setFigures({ sets: found.length, wrong: wrong.length }),
      { label: 'Accuracy', value: percent(ratio(found.length, found.length + wrong.length)) },
      { label: 'Median set', value: exactTime(median) },
      { label: 'Hints', value: `${record.log.filter(({ type }) => type === 'hint').length}` },
    ],
    data: {
      level: record.options.level,
      setVariant: record.options.variant ?? USUAL_VARIANT,
      outcome,
      won: outcome === 'won',
      timeMs,
      sets: found.map(({ step: _step, table: _table, choice: _choice, ...set }) => ({
        ...set,
        differing: differingIn(set.cards),
      })),
      wrong: wrong.map(({ atMs, cards }) => ({ atMs, cards, failed: variant.group.flaws(cards) })),
      missed,
    },
  };
}

const MOST_LISTED = 5;

/** " Sets 2 and 5 were hinted." */
function describeHinted({ group }: Variant, found: FoundSet[]): string {
  const numbers = found.flatMap(({ hinted }, index) => (hinted ? index + 1 : []));
  if (numbers.length === 0) return '';
  const name = capitalized(group.name);
  if (numbers.length === 1) return ` ${name} ${numbers[0]} was hinted.`;
  if (numbers.length > MOST_LISTED) return ` ${numbers.length} of them were hinted.`;
  return ` ${name}s ${listed(numbers, 'and')} were hinted.`;
}

function noteOnSet(
  variant: Variant,
  set: FoundSet,
  index: number,
  medianMs: Ms,
  palette: Palette,
): Note<SetMarks> {
  const { step, atMs, cards, timeMs, others, hinted, table } = set;
  const { name } = variant.group;
  const isSlow = medianMs > 0 && timeMs >= SLOW * medianMs;
  return {
    step,
    atMs,
    tone: isSlow ? 'slow' : 'plain',
    title: `${capitalized(name)} ${index + 1} took ${roughTime(timeMs)}${hinted ? ', with a hint' : ''}`,
    text: describeOthers(name, others, palette),
    marks: { cards, others, table },
    weight: isSlow ? timeMs / medianMs : 0,
  };
}

function describeOthers(name: string, others: Group[], palette: Palette): string {
  if (others.length === 0) return `It was the only ${name} on the table.`;
  const plainest = describeCards(
    leastBy(others, (cards) => differingIn(cards).length),
    palette,
  );
  if (others.length === 1) return `The table held one other: ${plainest}.`;
  return `The table held ${others.length} others. The plainest was ${plainest}.`;
}

function noteOnWrong(
  variant: Variant,
  { step, atMs, cards }: Claim,
  palette: Palette,
): Note<SetMarks> {
  const failed = variant.group.flaws(cards);
  const opening = failed.length > 0 ? `The ${listed(failed, 'and')} failed` : 'It broke the chain';
  return {
    step,
    atMs,
    tone: 'mistake',
    title: failed.length > 0 ? `Not ${aGroup(variant)}` : 'Not in the chain',
    text: `${opening}: ${describeFlaws(variant, cards, palette)}.`,
    marks: { cards, others: [] },
    weight: SLOW + 0.5,
  };
}
