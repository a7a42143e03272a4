import type { Table } from '../../core/words.ts';
import { markNames, type PlayerName, playerNames } from '../../history/own-games.ts';
import { loadStatistics, whyNoStatistics } from '../../history/statistics.ts';
import { type Example, LevelProgress } from '../../learn/level-progress.ts';
import type { Player } from '../../session/player.ts';
import { shortId } from '../shared/progress/game-rows.ts';
import {
  describeName,
  describeOwn,
  NAMES_HELP,
  NO_NAMES,
  shownName,
  WHOSE_GAMES,
} from '../shared/progress/names.ts';
import {
  describeBar,
  overTimeTables,
  SPREAD,
  winRateCaveat,
} from '../shared/progress/over-time.ts';
import {
  describeAnalysis,
  describeExample,
  describeSaving,
  TIME_GOES,
  timeTables,
} from '../shared/progress/time-goes.ts';
import { tableLines } from '../shared/table-lines.ts';
import { meaningsOf } from '../shared/terms.ts';
import { describeCategory } from '../shared/words.ts';
import type { Dialogue } from './dialogue.ts';
import { BACK, choose } from './menu.ts';

export function progressReport(progress: LevelProgress): string[] {
  const { category, overTime } = progress;
  const advice = progress.advice.flatMap((each, index) => [
    `${index + 1}. ${each.title}: ${describeSaving(each)}. ${each.text}`,
    ...each.examples.map((example) => `   ${describeExample(example)}: ${commandToWatch(example)}`),
    `   Drill: deduce train --technique ${each.drill}`,
  ]);
  const spread = {
    title: SPREAD,
    headings: ['Time', 'Wins'],
    rows: overTime.spread.map((bar) => [describeBar(bar), `${bar.wins}`]),
  };
  const tables = [...timeTables(progress), ...overTimeTables(overTime), spread];
  return [
    describeCategory(category),
    '',
    TIME_GOES,
    describeAnalysis(progress),
    ...advice,
    ...tables.flatMap(linesOf),
    '',
    ...meaningsOf(overTime.trendColumns),
    winRateCaveat(overTime) ?? [],
  ].flat();
}

function commandToWatch({ id, step }: Example): string {
  return `deduce replay ${shortId(id)}${step === undefined ? '' : ` --move ${step}`}`;
}

function linesOf(table: Table): string[] {
  if (table.rows.length === 0) return [];
  const note = table.note ? [table.note] : [];
  return ['', table.title, ...tableLines(table).map((line) => `  ${line}`), ...note];
}

export async function visitProgress(dialogue: Dialogue, player: Player): Promise<void> {
  const levels = await player.guard.need(loadStatistics);
  if (levels.length === 0) dialogue.say(await player.guard.need(whyNoStatistics));
  const chosen = await choose<(typeof levels)[number] | 'names' | undefined>(dialogue, 'Progress', [
    ...levels.map((level) => ({ label: describeCategory(level.category), value: level })),
    { key: 'n', label: 'Names in imported games', value: 'names' },
    BACK,
  ]);
  if (!chosen) return;
  if (chosen === 'names') return askWhose(dialogue, player, await player.guard.need(playerNames));
  const progress = await LevelProgress.load(player, chosen.category);
  await progress.recall();
  if (progress.unanalysed > 0) dialogue.say(describeAnalysis(progress));
  while (progress.unanalysed > 0) await progress.analyseNext();
  dialogue.say(...progressReport(progress), '');
}

export function nameLines(names: PlayerName[]): string[] {
  return names.map((each, index) => `${index + 1}. ${shownName(each.name)}: ${describeName(each)}`);
}

/** The names that are answered become the player's own, and the others listed cease to be. */
export async function askWhose(dialogue: Dialogue, player: Player, names: PlayerName[]) {
  if (names.length === 0) return dialogue.say(NO_NAMES);
  dialogue.say(NAMES_HELP, ...nameLines(names));
  for (;;) {
    const answer = await dialogue.ask(
      `${WHOSE_GAMES} Give every one (1 3-5), all, none, or Enter for no change`,
    );
    if (answer === '') return;
    const own = namesMeant(answer, names);
    if (!own) {
      dialogue.say(`Type numbers from 1 to ${names.length} with spaces between, or all, or none.`);
      continue;
    }
    const others = names.map(({ name }) => name).filter((name) => !own.includes(name));
    await player.guard.need(async (history) => {
      await markNames(history, own, true);
      await markNames(history, others, false);
    });
    const marked = names.map((each) => ({ ...each, isOwn: own.includes(each.name) }));
    return dialogue.say(...nameLines(marked), describeOwn(marked.filter(({ isOwn }) => isOwn)));
  }
}

function namesMeant(answer: string, names: PlayerName[]): string[] | undefined {
  if (/^(a|all)$/i.test(answer)) return names.map(({ name }) => name);
  if (/^(n|no|none)$/i.test(answer)) return [];
  const meant = new Set<string>();
  for (const part of answer.split(/[\s,]+/)) {
    const [first, last = first] = part.split('-').map(Number);
    if (!names[first - 1] || !names[last - 1] || last < first) return undefined;
    for (const { name } of names.slice(first - 1, last)) meant.add(name);
  }
  return [...meant];
}
