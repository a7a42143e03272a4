import { leastBy, ratio, sum } from '../../../core/numbers.ts';
import {
  type Breakdown,
  FEWEST_MOVES,
  type ProgressRules,
  type Saving,
  slowTechniques,
  totalOf,
} from '../../../core/progress.ts';
import { decimal, percent, roughTime, type Table } from '../../../core/words.ts';
import { efficiencyOf, speedOf } from '../measures.ts';
import { TECHNIQUES } from '../techniques.ts';
import { SEARCH_MS } from './breakdown.ts';

const FEWEST_LOSSES = 3;

const LOSSES = {
  lostToLuck: 'A forced guess',
  lostToNeedless: 'A guess while a cell was safe',
  lostToBlunder: 'Opening a sure mine',
  lostToFlag: 'A chord on a wrong flag',
};

export const minesProgress: ProgressRules = {
  columns: [
    { key: 'bbbv', label: '3BV', of: ({ bbbv }) => bbbv ?? null, show: (bbbv) => decimal(bbbv, 0) },
    {
      key: 'bbbvPerSecond',
      label: '3BV/s',
      of: ({ solved = 0 }, timeMs) => speedOf(solved, timeMs),
      show: decimal,
      isTrend: true,
    },
    {
      key: 'efficiency',
      label: 'Efficiency',
      of: ({ solved = 0, clicks = 0 }) => efficiencyOf(solved, clicks),
      show: percent,
      isTrend: true,
    },
  ],
  styles: [
    { label: 'With flags', includes: ({ flagged }) => flagged === 1 },
    { label: 'No flags', includes: ({ flagged }) => flagged === 0 },
  ],
  techniques: TECHNIQUES,
  techniquesTitle: 'Thinking time by technique',

  savings: (games) => [
    ...slowTechniques(games, TECHNIQUES, { id: 'all-safe', name: 'a single number' }),
    ...habitsIn(games),
    ...avoidableLossesIn(games),
  ],
  tables: (games) => [handAndHead(games), clicksIn(games), lossesIn(games)],
};

function habitsIn(games: Breakdown[]): Saving[] {
  const count = (cause: string) => totalOf(games, cause);
  const habits = [
    {
      cause: 'search',
      title: 'Finding the next easy move',
      text: `${count('search')} times you paused for over ${roughTime(SEARCH_MS)}, and then made a move that a single number showed.`,
      drill: 'all-safe',
    },
    {
      cause: 'guess',
      title: 'Deciding to guess',
      text: `${count('guess')} times no cell was safe, and you thought for ${roughTime(count('guessMs') / count('guess'))} on average.`,
      drill: 'count',
    },
    {
      cause: 'wasted',
      title: 'Wasted clicks',
      text: `${count('wasted')} clicks changed nothing. Each is priced at one of your quick clicks.`,
      drill: 'all-safe',
    },
    {
      cause: 'needlessFlag',
      title: 'Needless flags',
      text: `${count('needlessFlag')} flags in your wins were never used by a chord.`,
      drill: 'all-mines',
    },
  ];
  return habits
    .filter(({ cause }) => count(cause) >= FEWEST_MOVES)
    .map((habit) => ({ ...habit, totalMs: count(`${habit.cause}Ms`) }));
}

function avoidableLossesIn(games: Breakdown[]): Saving[] {
  const count = totalOf(games, 'avoidableLoss');
  if (count < FEWEST_LOSSES) return [];
  const mostMissed = leastBy(TECHNIQUES, ({ id }) => -totalOf(games, `missed ${id}`));
  return [
    {
      cause: 'avoidableLoss',
      title: 'Losses that logic avoids',
      text: `${count} games ended on a move that was not forced, and their time was lost.`,
      totalMs: totalOf(games, 'avoidableLossMs'),
      drill: mostMissed.id,
    },
  ];
}

function handAndHead(games: Breakdown[]): Table {
  const times = { Moving: totalOf(games, 'movingMs'), Thinking: totalOf(games, 'thinkingMs') };
  const totalMs = sum(Object.values(times));
  return {
    title: 'Moving and thinking',
    headings: ['Time spent', 'A game', 'Share'],
    rows: Object.entries(times).map(([label, ms]) => [
      label,
      roughTime(ms / games.length),
      percent(ratio(ms, totalMs)),
    ]),
    note: 'This is an estimate. Moving is what your quick clicks take over the same distance, and the rest is thinking.',
  };
}

function clicksIn(games: Breakdown[]): Table {
  const wins = games.filter(({ sums }) => sums.wins);
  const counts = {
    'All clicks': 'winClicks',
    ZiNi: 'zini',
    'Wasted clicks': 'wasted',
    'Needless flags': 'needlessFlag',
  };
  const rows = Object.entries(counts).map(([label, name]) => [
    label,
    decimal(ratio(totalOf(wins, name), wins.length), 1),
  ]);
  return {
    title: 'Clicks against ZiNi',
    headings: ['Clicks', 'A win'],
    rows: wins.length > 0 ? rows : [],
    note: 'ZiNi estimates the fewest clicks that clear the board with flags and chords. A wasted click changes nothing, and no chord uses a needless flag.',
  };
}

function lossesIn(games: Breakdown[]): Table {
  const losses = sum(Object.keys(LOSSES).map((name) => totalOf(games, name)));
  const rows = Object.entries(LOSSES).map(([name, label]) => {
    const count = totalOf(games, name);
    return [label, `${count}`, percent(ratio(count, losses))];
  });
  return {
    title: 'How games are lost',
    headings: ['Last move', 'Games', 'Share'],
    rows: losses > 0 ? rows : [],
  };
}
