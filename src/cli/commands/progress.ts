import type { Command } from 'commander';
import { leastBy } from '../../core/numbers.ts';
import { quoted } from '../../core/plain-text.ts';
import { InputError } from '../../core/result.ts';
import { definitionOf } from '../../games/registry.ts';
import type { Category } from '../../games/summary.ts';
import { levelFields } from '../../games/variants.ts';
import type { Results } from '../../history/over-time.ts';
import { markNames, playerNames } from '../../history/own-games.ts';
import { loadStatistics, whyNoStatistics } from '../../history/statistics.ts';
import { LevelProgress } from '../../learn/level-progress.ts';
import type { Player } from '../../session/player.ts';
import { nameLines, progressReport } from '../../ui/prompt/progress.ts';
import { NO_NAMES } from '../../ui/shared/progress/names.ts';
import { categoryAsked, type LevelFlags, withLevelFlags } from '../level-flags.ts';
import { openHistory, withPlayer } from '../open-player.ts';
import { print, printJson } from '../output.ts';
import { startProgress } from '../progress-bar.ts';

const NO_PROGRESS = { games: 0, bestMs: null, months: [], techniques: [] };

export function addCommand(program: Command): void {
  withLevelFlags(program.command('progress'))
    .description('show how one level has gone over time, and what slows you')
    .option('--json', 'print it as one JSON object')
    .action((flags: LevelFlags & { json?: boolean }) =>
      withPlayer(({ player }) => showProgress(player, flags)),
    );
  program
    .command('names')
    .description('list the names in imported games, and say which are yours')
    .option(
      '--mine <name...>',
      'count the games under these names, or numbers in the list, as yours',
    )
    .option('--not-mine <name...>', 'stop counting them')
    .option('--all-mine', 'count the games under every name')
    .option('--json', 'print a line of JSON for each name')
    .action(showNames);
}

async function showProgress(player: Player, flags: LevelFlags & { json?: boolean }) {
  const category = await mostPlayed(player, categoryAsked(flags));
  if (!category) {
    if (flags.json) return printJson(NO_PROGRESS);
    const hasOthers = (await loadStatistics(player.history)).length > 0;
    return print(
      hasOthers
        ? 'None of your games fits. "deduce stats" lists the levels and deals that you have played.'
        : await whyNoStatistics(player.history),
    );
  }
  const progress = await LevelProgress.load(player, category);
  await progress.recall();
  const bar = await startProgress(progress.unanalysed, 'games analysed');
  try {
    while (progress.unanalysed > 0) {
      await progress.analyseNext();
      bar.advance(1);
    }
  } finally {
    bar.stop();
  }
  await (flags.json ? printJson(progressJson(progress)) : print(...progressReport(progress)));
}

/** Records are kept apart by deal and by house rules, so the flags may fit several categories. */
async function mostPlayed(player: Player, asked: Partial<Category>): Promise<Category | undefined> {
  const levels = (await loadStatistics(player.history, asked.game)).filter(
    ({ category: { level, variant } }) =>
      level === (asked.level ?? level) && variant === (asked.variant ?? variant),
  );
  if (levels.length === 0) return undefined;
  return leastBy(levels, ({ series }) => -series.outcomes.length).category;
}

function resultsJson({ games, bestMs, medianMs, winRate, trends }: Results) {
  return { games, bestMs, medianMs, winRate, ...trends };
}

function progressJson({ category, overTime, analysed, techniques, advice }: LevelProgress) {
  const { game, level, variant } = category;
  const { months, years, styles, bests } = overTime;
  const periodsAs = (key: string, periods: (Results & { name: string })[]) =>
    periods.map((period) => ({ [key]: period.name, ...resultsJson(period) }));
  return {
    game,
    ...levelFields(game, level),
    [definitionOf(game).variantKey]: variant,
    ...resultsJson(overTime),
    months: periodsAs('month', months),
    years: periodsAs('year', years),
    styles: periodsAs('style', styles),
    bests: bests.map(({ id, startedAt, scoreMs }) => ({ id, startedAt, scoreMs })),
    spread: overTime.spread,
    analysed,
    techniques: techniques.map(({ technique, count, medianMs }) => ({
      technique,
      count,
      medianMs,
    })),
    advice: advice.map(({ title, text, savesMs, drill, examples }) => ({
      title,
      text,
      savesMs,
      drill,
      examples,
    })),
  };
}

interface NameFlags {
  mine?: string[];
  notMine?: string[];
  allMine?: boolean;
  json?: boolean;
}

async function showNames(flags: NameFlags): Promise<void> {
  const { allMine, json } = flags;
  const history = openHistory();
  const known = (await playerNames(history)).map(({ name }) => name);
  const meant = (typed: string) => {
    const name = known.includes(typed) ? typed : known[Number(typed) - 1];
    if (name !== undefined) return name;
    throw new InputError(
      `No imported game has the name ${quoted(typed)}. "deduce names" lists them.`,
    );
  };
  const [mine, notMine] = [flags.mine, flags.notMine].map((typed = []) => typed.map(meant));
  if (allMine || mine.length > 0) await markNames(history, allMine ? known : mine, true);
  if (notMine.length > 0) await markNames(history, notMine, false);
  const names = await playerNames(history);
  if (json) for (const name of names) await printJson(name);
  else await print(...(names.length > 0 ? nameLines(names) : [NO_NAMES]));
}
