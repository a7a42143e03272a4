import type { Ms } from '../../../core/game.ts';
import { Match } from '../../../core/match.ts';
import { sum } from '../../../core/numbers.ts';
import { addCost, addThink, type Breakdown, emptyBreakdown } from '../../../core/progress.ts';
import { type Cell, distance, neighboursOf } from '../grid.ts';
import { Mines } from '../layout.ts';
import { clicksOf } from '../measures.ts';
import { type Judged, judgeMoves } from '../review/verdicts.ts';
import { minesRules } from '../rules.ts';
import type { MinesRecord } from '../types.ts';
import { ziniOf } from '../zini.ts';

/** The quickest quarter of a game's clicks are taken to have needed no thought. */
const THOUGHTLESS_SHARE = 0.25;

/** A longer pause before a move that one number shows is a search for that move. */
export const SEARCH_MS = 1000;

export function breakdownOf(record: MinesRecord): Breakdown {
  const breakdown = emptyBreakdown();
  const { sums } = breakdown;
  const { clickMs, steps } = timeOfSteps(record);
  sums.movingMs = Math.round(sum(steps.map(({ movingMs }) => movingMs)));
  sums.thinkingMs = Math.round(sum(steps.map(({ thinkingMs }) => thinkingMs)));

  const moves = judgeMoves(record);
  moves.forEach((move, index) => {
    // The flags before a move belong to the same thought.
    const step = (moves[index - 1]?.step ?? -1) + 1;
    const costMs = sum(steps.slice(step, move.step + 1).map(({ thinkingMs }) => thinkingMs));
    if (move.verdict === 'forced') addCost(breakdown, 'guess', { step, costMs });
    if (move.verdict !== 'safe' || !move.technique) return;
    addThink(breakdown, move.technique, { step, costMs });
    if (move.technique === 'all-safe' && costMs > SEARCH_MS) {
      const thinkMs = breakdown.thinksMs[move.technique].at(-1) ?? 0;
      addCost(breakdown, 'search', { step, costMs: thinkMs - SEARCH_MS });
    }
  });

  addWaste(breakdown, record, clickMs);

  const { outcome } = Match.replay(minesRules, record).frame();
  if (outcome === 'won') addWin(breakdown, record, steps);
  if (outcome === 'lost') addLoss(breakdown, record, moves[moves.length - 1]);
  return breakdown;
}

interface StepTime {
  movingMs: Ms;
  thinkingMs: Ms;
}

/**
 * Splits the time before each action. By Fitts's law, a hand's time grows with the logarithm of
 * the distance, and the player's own quick clicks give its pace.
 */
function timeOfSteps({ log, options }: MinesRecord): { clickMs: Ms; steps: StepTime[] } {
  const gaps = log.map((action, step) => {
    const before = log[step - 1] ?? action;
    const cells =
      'cell' in action && 'cell' in before ? distance(options, before.cell, action.cell) : 0;
    return { gapMs: action.atMs - before.atMs, reach: Math.log2(2 + cells) };
  });
  const paces = gaps.map(({ gapMs, reach }) => gapMs / reach).filter((pace) => pace > 0);
  const clickMs = paces.sort((a, b) => a - b)[Math.floor(paces.length * THOUGHTLESS_SHARE)] ?? 0;
  const steps = gaps.map(({ gapMs, reach }) => {
    const movingMs = Math.min(gapMs, clickMs * reach);
    return { movingMs, thinkingMs: gapMs - movingMs };
  });
  return { clickMs, steps };
}

/** Only another program's game says when they came. In any other, the example is the whole game. */
function addWaste(breakdown: Breakdown, { log, input }: MinesRecord, clickMs: Ms): void {
  const countsByStep = new Map<number | undefined, number>();
  const times = input?.wastedAtMs ?? [];
  let step = 0;
  for (const atMs of times) {
    while (step < log.length - 1 && log[step].atMs <= atMs) step++;
    countsByStep.set(step, (countsByStep.get(step) ?? 0) + 1);
  }
  countsByStep.set(undefined, Math.max(0, sum(Object.values(input?.wasted ?? {})) - times.length));
  for (const [step, count] of countsByStep)
    addCost(breakdown, 'wasted', { step, costMs: count * clickMs }, count);
}

function addWin(breakdown: Breakdown, record: MinesRecord, steps: StepTime[]): void {
  const { left, right, chord } = clicksOf(record);
  const zini = ziniOf(Mines.at(record.options, record.deal?.mines ?? []), 'greedy');
  Object.assign(breakdown.sums, { wins: 1, winClicks: left + right + chord, zini });
  // Only a win shows that a flag would never have been used.
  for (const step of needlessFlagsIn(record))
    addCost(breakdown, 'needlessFlag', { step, costMs: steps[step].movingMs });
}

/** The steps that set a flag which no chord then used. */
function needlessFlagsIn({ log, options }: MinesRecord): number[] {
  const standing = new Map<Cell, number>();
  const needless = new Set<number>();
  log.forEach((action, step) => {
    if (action.type === 'flag') {
      standing.set(action.cell, step);
      needless.add(step);
    }
    if (action.type === 'unflag' || action.type === 'question') standing.delete(action.cell);
    if (action.type !== 'chord') return;
    for (const cell of neighboursOf(options)[action.cell])
      needless.delete(standing.get(cell) ?? -1);
  });
  return [...needless];
}

function addLoss(breakdown: Breakdown, record: MinesRecord, fatal: Judged): void {
  const { step, verdict, technique } = fatal;
  const { sums } = breakdown;
  if (verdict === 'first' || verdict === 'forced') {
    sums.lostToLuck = 1;
    return;
  }
  if (record.log[step].type === 'chord') sums.lostToFlag = 1;
  else if (verdict === 'blunder') sums.lostToBlunder = 1;
  else sums.lostToNeedless = 1;
  sums[`missed ${technique ?? 'all-mines'}`] = 1;
  addCost(breakdown, 'avoidableLoss', { step, costMs: record.elapsedMs });
}
