import { splitLevel } from '../../core/variants.ts';
import { exactTime } from '../../core/words.ts';
import { definitionOf, GAME_IDS, type GameId } from '../../games/registry.ts';
import type { Leaderboard } from '../../online/leaderboard.ts';
import { type RankingChoice, rankedLevels } from '../../protocol/rankings.ts';
import type { Ranking } from '../../protocol/wire.ts';
import { type AccountAction, accountMenu, printPhrase } from '../shared/account-menu.ts';
import { VARIANTS } from '../shared/menus.ts';
import {
  boardCaption,
  choicesMatching,
  describeChoice,
  NO_ENTRIES,
  rowsOf,
} from '../shared/ranking-menu.ts';
import { levelName } from '../shared/words.ts';
import type { Dialogue } from './dialogue.ts';
import { BACK, type Choice, choose } from './menu.ts';
import { askForVariant } from './variants.ts';

const ENTRIES_SHOWN = 10;
const PATIENCE_MS = 2000;

export interface ChosenRanking {
  choice: RankingChoice;
  ranking: Ranking;
}

/** The rankings that fit what was asked for, and have someone on them. */
export async function fetchRankings(
  leaderboard: Leaderboard,
  asked: Partial<RankingChoice>,
  { page = 1, limit = ENTRIES_SHOWN } = {},
): Promise<ChosenRanking[]> {
  const all = await Promise.all(
    choicesMatching(asked).map(async (choice) => ({
      choice,
      ranking: await leaderboard.ranking(choice, page, limit),
    })),
  );
  return all.filter(({ ranking }) => ranking.entries.length > 0);
}

export function rankingsReport(rankings: ChosenRanking[]): string[] {
  if (rankings.length === 0) return [NO_ENTRIES];
  return rankings.flatMap(({ choice, ranking }) => {
    // The name comes last, where neither its width nor its direction can move a column.
    const lines = rowsOf(ranking).map(({ isOwn, rank, scoreMs, id = '', name }) => {
      const place = `${isOwn ? 'you' : '   '} ${`${rank}.`.padStart(6)}`;
      return `${place} ${exactTime(scoreMs).padStart(10)}  ${id}  ${name}`;
    });
    return [describeChoice(choice), boardCaption(choice), ...lines, ''];
  });
}

export async function visitLeaderboard(
  dialogue: Dialogue,
  leaderboard: Leaderboard,
): Promise<void> {
  for (;;) {
    const { joined, summary, trouble, actions } = await waitFor(dialogue, accountMenu(leaderboard));
    const rankings = GAME_IDS.map((game) => ({
      label: `${definitionOf(game).title} rankings`,
      value: () => showRankings(dialogue, leaderboard, game),
    }));
    const choices: Choice<(() => Promise<void>) | undefined>[] = [
      ...(joined ? rankings : []),
      ...actions.map((action) => ({
        label: action.label,
        value: () => carryOut(dialogue, leaderboard, action),
      })),
      ...(!joined && (await leaderboard.hasRankings()) ? rankings : []),
      BACK,
    ];
    dialogue.say(trouble ? `${summary} ${trouble}` : summary);
    const step = await choose(dialogue, 'Choose', choices);
    if (!step) return;
    await dialogue.attempt(step);
  }
}

async function showRankings(
  dialogue: Dialogue,
  leaderboard: Leaderboard,
  game: GameId,
  variant?: string,
): Promise<void> {
  const choices: Choice<string | undefined>[] = rankedLevels(game, variant).map((level) => ({
    label: levelName(splitLevel(level).level),
    value: level,
  }));
  if (!variant && definitionOf(game).variants)
    choices.push({ key: 'v', label: VARIANTS, value: undefined });
  const level = await choose(dialogue, 'Level', choices);
  if (!level) return showRankings(dialogue, leaderboard, game, await askForVariant(dialogue, game));
  const rankings = fetchRankings(leaderboard, { game, variant, level });
  dialogue.say(...rankingsReport(await waitFor(dialogue, rankings)));
}

async function carryOut(
  dialogue: Dialogue,
  { membership }: Leaderboard,
  { fields, help, warning, run }: AccountAction,
): Promise<void> {
  if (warning && !(await dialogue.confirm(`${warning} Go on?`))) return;
  if (help) dialogue.say(help);
  const values: string[] = [];
  for (const { label, value } of fields) values.push((await dialogue.ask(label)) || value);
  const report = await waitFor(dialogue, run(values));
  dialogue.say(report.text);
  await printPhrase(membership, (...lines) => dialogue.say(...lines));
}

/** A person is told of a long wait. A script's lines never depend on how long things take. */
function waitFor<T>(dialogue: Dialogue, work: Promise<T>): Promise<T> {
  if (!process.stdin.isTTY) return work;
  const timer = setTimeout(() => dialogue.say('Waiting for the leaderboard…'), PATIENCE_MS);
  return work.finally(() => clearTimeout(timer));
}
