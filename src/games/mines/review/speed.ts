import type { Ms } from '../../../core/game.ts';
import { clamp, range } from '../../../core/numbers.ts';
import { PATH_UNITS } from '../../../core/record.ts';
import { decimal, exactTime, type Figure } from '../../../core/words.ts';
import { levelOf } from '../levels.ts';
import { efficiencyOf, type Structure, solvedBbbvOf } from '../measures.ts';
import { minesRules } from '../rules.ts';
import type { MinesRecord } from '../types.ts';

/** They make a player's STNB about the same on each level. No other board has one. */
const STNB_FACTORS: Record<string, number | undefined> = {
  beginner: 36,
  intermediate: 162,
  expert: 435,
};

const MOST_STRETCHES = 24;
const SHORTEST_STRETCH_MS = 1000;

interface Played {
  bbbv: number;
  solved: number;
  clicks: number;
  timeMs: Ms;
  won: boolean;
}

/** The measures that speed players compare. Each is null where it is undefined. */
export function speedMeasuresOf(
  record: MinesRecord,
  { bbbv, solved, clicks, timeMs, won }: Played,
) {
  const seconds = timeMs / 1000;
  const factor = STNB_FACTORS[levelOf(record.options)];
  const hasSpeed = timeMs > 0 && solved > 0;
  return {
    ioe: efficiencyOf(solved, clicks),
    rqp: hasSpeed ? seconds ** 2 / solved : null,
    stnb:
      hasSpeed && factor ? ((factor * solved) / seconds ** 1.7) * Math.sqrt(solved / bbbv) : null,
    path: pathOf(record),
    estimatedTimeMs: hasSpeed && !won ? Math.round((timeMs * bbbv) / solved) : null,
  };
}

/** Only those that this game has. */
export function speedFigures(measures: ReturnType<typeof speedMeasuresOf>): Figure[] {
  const { ioe, rqp, stnb, path, estimatedTimeMs } = measures;
  const figure = (label: string, value: number | null, show: (value: number) => string) =>
    value === null ? [] : [{ label, value: show(value) }];
  return [
    ...figure('Estimated time', estimatedTimeMs, exactTime),
    // Rounded as efficiency is, since the two are one number.
    ...figure('IOE', ioe && Math.round(ioe * 100) / 100, decimal),
    ...figure('RQP', rqp, decimal),
    ...figure('STNB', stnb, decimal),
    ...figure('Path', path, (cells) => `${decimal(cells, 1)} cells`),
  ];
}

/** The mouse's travel in cells, where the record has it. */
function pathOf({ input }: MinesRecord): number | null {
  const points = input?.path ?? [];
  if (points.length === 0) return null;
  let units = 0;
  for (let index = 1; index < points.length; index++) {
    const [[, fromX, fromY], [, x, y]] = [points[index - 1], points[index]];
    units += Math.hypot(x - fromX, y - fromY);
  }
  return units / PATH_UNITS;
}

/** The game in equal stretches: the 3BV solved by the end of each, and the speed within it. */
export function paceOf({ options, deal, log }: MinesRecord, structure: Structure, timeMs: Ms) {
  if (timeMs === 0) return [];
  const count = clamp(Math.floor(timeMs / SHORTEST_STRETCH_MS), 1, MOST_STRETCHES);
  const state = minesRules.start(options, deal);
  let step = 0;
  let before = { atMs: 0, solvedBbbv: 0 };
  return range(count).map((index) => {
    const atMs = Math.round((timeMs * (index + 1)) / count);
    for (; step < log.length && log[step].atMs <= atMs; step++) {
      const action = log[step];
      if (action.type !== 'resign') minesRules.play(state, action, action.atMs);
    }
    const solvedBbbv = solvedBbbvOf(structure, minesRules.view(state, false).tiles);
    const bbbvPerSecond = (1000 * (solvedBbbv - before.solvedBbbv)) / (atMs - before.atMs);
    before = { atMs, solvedBbbv };
    return { atMs, solvedBbbv, bbbvPerSecond };
  });
}
