import type { Ms } from '../../../core/game.ts';
import { exactTime, NO_VALUE, percent, roughTime, type Table } from '../../../core/words.ts';
import type { Summary } from '../../../games/summary.ts';
import type { OverTime, Results } from '../../../history/over-time.ts';
import { dayPlayed } from './game-rows.ts';

export const OVER_TIME = 'Over time';
export const SPREAD = 'Spread of times';

const UNKNOWN_LOSSES = 'Imported games are left out of the win rate and streaks: none is a loss.';

/** Something that is followed from month to month. */
export interface Trend {
  label: string;
  /** What the months' line is. */
  average: string;
  ofMonth(month: Results): number | null;
  /** Left out where a single game has none. */
  ofWin?(win: Summary): number | null;
  show(number: number | null): string;
  /** Whether the bests belong on its chart. */
  hasBests?: boolean;
}

const showTime = (ms: Ms | null) => (ms === null ? NO_VALUE : roughTime(ms));

/** Those that any month has a number for. */
export function trendsOf({ trendColumns, months }: OverTime): Trend[] {
  const trends: Trend[] = [
    {
      label: 'Time',
      average: 'Median of the month',
      ofMonth: ({ medianMs }) => medianMs,
      ofWin: ({ scoreMs }) => scoreMs,
      show: showTime,
      hasBests: true,
    },
    ...trendColumns.map(
      ({ key, label, of, show }): Trend => ({
        label,
        average: 'Average of the month',
        ofMonth: ({ trends }) => trends[key],
        ofWin: ({ measures, timeMs }) => of(measures, timeMs),
        show,
      }),
    ),
    { label: 'Win rate', average: 'The month', ofMonth: ({ winRate }) => winRate, show: percent },
  ];
  return trends.filter(({ ofMonth }) => months.some((month) => ofMonth(month) !== null));
}

/** Those that have rows. Dated rows have the newest first. */
export function overTimeTables(overTime: OverTime): Table[] {
  const { years, months, styles, bests } = overTime;
  const compared = styles.filter(({ games }) => games > 0);
  const tables = [
    formTable(overTime, 'By year', 'Year', years.toReversed()),
    formTable(overTime, 'Ways of playing', 'Play', compared),
    {
      title: 'Bests as they fell',
      headings: ['Date', 'Time', 'Gain'],
      rows: bests
        .map((best, index) => [
          dayPlayed(best),
          exactTime(best.scoreMs),
          exactTime(index === 0 ? null : bests[index - 1].scoreMs - best.scoreMs),
        ])
        .reverse(),
    },
    formTable(overTime, 'By month', 'Month', months.toReversed()),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function formTable(
  { trendColumns, winRate }: OverTime,
  title: string,
  heading: string,
  groups: (Results & { name: string })[],
): Table {
  const hasWinRate = winRate !== null;
  return {
    title,
    headings: [
      heading,
      'Games',
      'Best',
      'Median',
      ...trendColumns.map(({ label }) => label),
      ...(hasWinRate ? ['Win rate'] : []),
    ],
    rows: groups.map((group) => [
      group.name,
      `${group.games}`,
      exactTime(group.bestMs),
      exactTime(group.medianMs),
      ...trendColumns.map(({ key, show }) => show(group.trends[key])),
      ...(hasWinRate ? [percent(group.winRate)] : []),
    ]),
  };
}

/** Why a level's win rate and streaks are not of all its games, if they are not. */
export function winRateCaveat({ leavesOutImports }: OverTime): string | undefined {
  return leavesOutImports ? UNKNOWN_LOSSES : undefined;
}

export function describeBar({ fromMs, toMs }: OverTime['spread'][number]): string {
  return `${fromMs / 1000} to ${toMs / 1000} s`;
}
