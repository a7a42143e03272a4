import { ratio } from '../../../core/numbers.ts';
import { counted, decimal, exactTime, roughTime, type Table } from '../../../core/words.ts';
import type { PracticeRequest } from '../../../learn/learner.ts';
import {
  type Advice,
  type Example,
  FEWEST_GAMES,
  type LevelProgress,
} from '../../../learn/level-progress.ts';
import { dayPlayed } from './game-rows.ts';

export const TIME_GOES = 'Where the time goes';

/** What the advice rests on, or why there is none. */
export function describeAnalysis(progress: LevelProgress): string {
  const { hasRecalled, analysed, unanalysed } = progress;
  if (!hasRecalled && unanalysed > 0) return 'Loading…';
  if (unanalysed > 0)
    return `Analysing your games: ${analysed} of ${analysed + unanalysed} are done. Each is analysed only once.`;
  if (analysed < FEWEST_GAMES)
    return `It takes ${FEWEST_GAMES} unassisted games of a level to tell what slows you, and you have ${analysed}.`;
  const games = `your latest ${counted(analysed, 'game')}`;
  return progress.advice.length > 0
    ? `This is what would save you the most time, going by ${games}.`
    : `Nothing stands out in ${games} as clearly slow.`;
}

export const describeSaving = ({ savesMs }: Advice) => `up to ${roughTime(savesMs)} a game`;

export function describeExample(example: Example): string {
  const where = example.step === undefined ? 'over a game' : `after move ${example.step}`;
  return `${roughTime(example.costMs)} ${where}, ${dayPlayed(example)}`;
}

export function drillFor({ category, rules }: LevelProgress, { drill }: Advice) {
  const title = rules.techniques.find(({ id }) => id === drill)?.title;
  const request: PracticeRequest = { kind: 'drills', game: category.game, technique: drill };
  return { label: `Drill: ${title}`, request };
}

/** Those that have rows. */
export function timeTables({ rules, breakdowns, techniques }: LevelProgress): Table[] {
  const { length } = breakdowns;
  if (length === 0) return [];
  const byTechnique = {
    title: rules.techniquesTitle,
    headings: ['Kind', 'Moves a game', 'Median', 'Time a game'],
    rows: techniques.map(({ title, count, medianMs, totalMs }) => [
      title,
      decimal(ratio(count, length), 1),
      exactTime(medianMs),
      roughTime(totalMs / length),
    ]),
  };
  return [byTechnique, ...rules.tables(breakdowns)].filter(({ rows }) => rows.length > 0);
}
