import { isSomeoneElses, type Summary } from '../../games/summary.ts';
import type { History } from '../../history/history.ts';
import { loadStatistics, sparkline, whyNoStatistics } from '../../history/statistics.ts';
import { whenPlayed } from '../shared/progress/game-rows.ts';
import { latestRoomGames, PLAYED_TOGETHER } from '../shared/room-games.ts';
import { describeCategory, describeResult, levelOfGame } from '../shared/words.ts';
import { labelled } from './dialogue.ts';

const PAST_GAMES = 5;
const FIGURES_A_LINE = [5, 3, 3];

/** Plain characters from low to high, which any pipe or terminal can show. */
const BARS = '_.-=^';

export async function statisticsReport(history: History, game?: string): Promise<string[]> {
  const levels = await loadStatistics(history, game);
  const together = roomGameLines(await latestRoomGames(history, game));
  if (levels.length === 0) return together.length > 0 ? together : [await whyNoStatistics(history)];
  const lines: string[] = [];
  for (const { category, figures, recent } of levels) {
    lines.push(describeCategory(category));
    const texts = figures.map(labelled);
    for (const count of FIGURES_A_LINE) lines.push(`  ${texts.splice(0, count).join('   ')}`);
    lines.push(`  Recent form: ${sparkline(recent, BARS)}`);
    for (const past of await history.summaries({ category, limit: PAST_GAMES })) {
      if (isSomeoneElses(past)) continue;
      lines.push(`    ${whenPlayed(past)}  ${describeResult(past)}`);
    }
    lines.push('');
  }
  return [
    ...lines,
    ...together,
    `Recent form runs from old to new: ${BARS} is quick to slow, o an unranked win, and x no win.`,
  ];
}

function roomGameLines(games: Summary[]): string[] {
  const lines = games
    .slice(0, PAST_GAMES)
    .map((game) => `    ${whenPlayed(game)}  ${levelOfGame(game)}: ${describeResult(game)}`);
  return lines.length > 0 ? [PLAYED_TOGETHER, ...lines, ''] : [];
}
