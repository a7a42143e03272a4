import type { Ms } from '../../../core/game.ts';
import { Match } from '../../../core/match.ts';
import { clamp, leastBy, medianOf } from '../../../core/numbers.ts';
import type { FoundDrill } from '../../../core/teaching.ts';
import { listed, roughTime } from '../../../core/words.ts';
import { type Card, differingIn } from '../cards.ts';
import { type Choice, type Claim, claimsIn } from '../review/claims.ts';
import { setRules } from '../rules.ts';
import type { SetRecord } from '../types.ts';
import { findSets, SET } from '../variants/groups.ts';
import { variantOf } from '../variants/variants.ts';
import { filled } from './positions.ts';
import { type SetTask, taskOf } from './task.ts';
import { easiestKind, kindDifferingIn } from './techniques.ts';

const MOST_DRILLS = 3;

/** A table took long at twice the game's median, within these bounds, which a variant's pace scales. */
const LONG = { timesMedian: 2, leastMs: 15_000, mostMs: 45_000 };

/** How many cards a drill is cut down to. */
const KEPT = { wrongSet: 6, longLook: 9 };

/** A moment that is worth a drill. */
interface Moment {
  step: number;
  why: string;
  choice: Choice;
  /** The cards that it must keep, which hold a set. */
  cards: Card[];
  size: number;
  /** The kind of set that the player was after, where those cards hold one. */
  technique?: string;
}

/** Wrong sets first, and then the tables that took longest. One table gives one drill. */
export function drillsIn(record: SetRecord): FoundDrill<SetTask>[] {
  const { group, isFaceDown } = variantOf(record.options);
  if (group !== SET) return [];
  const claims = claimsIn(record);
  // Turning up cards that are no set is how a face-down game is played.
  const wrong = isFaceDown ? [] : claims.wrong.flatMap(wrongSet);
  const moments = [...wrong, ...longLooks(record, claims)];
  return moments
    .filter((moment) => moment === moments.find(({ choice }) => choice === moment.choice))
    .slice(0, MOST_DRILLS)
    .sort((one, other) => one.step - other.step)
    .map((moment) => ({ step: moment.step, why: moment.why, task: cutDown(moment) }));
}

/** The three cards stay as a lure, beside the nearest set of the kind that they nearly were. */
function wrongSet({ step, cards, choice }: Claim): Moment[] {
  const flaws = SET.flaws(cards);
  // A true set that broke a chain shows no fault in seeing sets.
  if (flaws.length === 0) return [];
  const meant = kindDifferingIn(differingIn(cards).length - flaws.length);
  const completedPairs = cards.map((dropped) => {
    const pair = cards.filter((card) => card !== dropped);
    return [...pair, ...SET.lastCards(pair)];
  });
  const sets = [...findSets(choice.inPlay), ...completedPairs];
  const ofThatKind = sets.filter((set) => easiestKind([set]) === meant);
  const technique = ofThatKind.length > 0 ? meant : undefined;
  const strangersIn = (set: Card[]) => set.filter((card) => !cards.includes(card));
  const nearest = leastBy(technique ? ofThatKind : sets, (set) => strangersIn(set).length);
  const why = `In the game you took three cards for a set, but the ${listed(flaws, 'and')} failed.`;
  const kept = [...cards, ...strangersIn(nearest)];
  return [{ step, why, choice, cards: kept, size: KEPT.wrongSet, technique }];
}

function longLooks(record: SetRecord, claims: ReturnType<typeof claimsIn>): Moment[] {
  const { found, lastChoice } = claims;
  const { pace } = variantOf(record.options);
  const { outcome, elapsedMs } = Match.replay(setRules, record).frame();
  const lookMs = ({ atMs, choice }: Claim): Ms => atMs - choice.sinceMs;
  const median = medianOf(found.map(lookMs)) ?? 0;
  const longMs = clamp(LONG.timesMedian * median, LONG.leastMs * pace, LONG.mostMs * pace);

  const moments = found
    .filter((claim) => lookMs(claim) >= longMs)
    .sort((one, other) => lookMs(other) - lookMs(one))
    .map((claim) => {
      const { step, choice, cards } = claim;
      const why = `A set like the one here took you ${roughTime(lookMs(claim))}.`;
      return { step, why, choice, cards };
    });

  const lastLookMs = elapsedMs - lastChoice.sinceMs;
  if (lastChoice.toFind.length > 0 && (outcome === 'lost' || lastLookMs >= longMs)) {
    moments.unshift({
      step: record.log.length,
      why: `You looked for ${roughTime(lastLookMs)}, and missed a set like the one here.`,
      choice: lastChoice,
      cards: leastBy(lastChoice.toFind, (set) => differingIn(set).length),
    });
  }
  return moments.map((moment) => ({ ...moment, size: KEPT.longLook }));
}

/** The other cards that stay make no further set, so the drill is about the one that mattered. */
function cutDown({ choice: { inPlay }, cards, size, technique }: Moment): SetTask {
  const table = filled(cards, inPlay, size).sort(
    (one, other) => inPlay.indexOf(one) - inPlay.indexOf(other),
  );
  return taskOf(technique ?? easiestKind(findSets(table)), { ask: 'set', given: [], table });
}
