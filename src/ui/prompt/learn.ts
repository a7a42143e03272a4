import { clockTime } from '../../core/words.ts';
import { type AnyRequest, definitionOf } from '../../games/registry.ts';
import { describeDue, dueCount } from '../../learn/due.ts';
import { searchGames } from '../../learn/find-drills.ts';
import {
  type CourseProgress,
  loadProgress,
  type PracticeRequest,
  startPractice,
} from '../../learn/learner.ts';
import type { Practice } from '../../learn/practice.ts';

import type { Player } from '../../session/player.ts';
import {
  describeDrillResults,
  describeNext,
  drillsEntry,
  drillsOf,
  lessonEntries,
  nextEntry,
  type PracticeEntry,
  practiceEntries,
  SKILLS,
  verdictWord,
} from '../shared/learn-menu.ts';
import { LEARN } from '../shared/menus.ts';
import { levelName } from '../shared/words.ts';
import { type Dialogue, labelled } from './dialogue.ts';
import { type Choice, choose } from './menu.ts';
import { VIEWS } from './views.ts';

/** The prompt has no idle moments, so a menu searches just so many of the latest games for drills. */
const GAMES_SEARCHED = 3;

const ASKS_FOR_HELP = /^(\?|h|help|hint)$/i;
const HELP = 'A wrong answer shows its reason. q quits, and keeps your place.';

const BACK = { key: 'b', label: 'Back', value: undefined };

/** Such as "3 drills due". */
export async function dueDrills(player: Player): Promise<string | undefined> {
  // A history that cannot be written is no reason to warn someone who has only opened a menu.
  await searchGames(player, GAMES_SEARCHED).catch(() => undefined);
  return describeDue(await dueCount(player));
}

const asChoice = ({ label, detail, badge, request }: PracticeEntry) => ({
  label,
  detail: detail ?? badge?.toLowerCase(),
  value: request,
});

/** Gives a real game, if a lesson has led the player to one. */
export async function visitLearn(
  dialogue: Dialogue,
  player: Player,
): Promise<AnyRequest | undefined> {
  for (;;) {
    const courses = await loadProgress(player);
    const choices: Choice<CourseProgress | PracticeRequest | undefined>[] = [
      ...courses.map((course) => ({ label: definitionOf(course.game).title, value: course })),
      { ...asChoice(drillsEntry(await dueDrills(player))), key: 'd' },
      BACK,
    ];
    dialogue.say(LEARN);
    const chosen = await choose(dialogue, 'Choose', choices);
    if (!chosen) return undefined;
    const request = 'kind' in chosen ? chosen : await askInCourse(dialogue, chosen);
    const game = request && (await practise(dialogue, player, request));
    if (game) return game;
  }
}

async function askInCourse(
  dialogue: Dialogue,
  course: CourseProgress,
): Promise<PracticeRequest | undefined> {
  const chosen = await choose<PracticeRequest | 'skills' | undefined>(dialogue, 'Lesson', [
    ...[...lessonEntries(course), ...practiceEntries(course)].map(asChoice),
    { key: 's', label: SKILLS, value: 'skills' },
    BACK,
  ]);
  if (chosen !== 'skills') return chosen;
  for (const { title, weeks } of course.skills) {
    for (const week of weeks)
      dialogue.say(`${title}, week of ${week.week}: ${describeDrillResults(week)}`);
  }
  dialogue.say(describeNext(course));
  const skills = course.skills.map((skill) => ({
    label: skill.title,
    detail: describeDrillResults(skill.recent),
    value: drillsOf(skill),
  }));
  return choose<PracticeRequest | undefined>(dialogue, 'Technique to drill', [...skills, BACK]);
}

/** Plays a practice, and those that the player takes after it. Gives a real game, if they choose one. */
export async function practise(
  dialogue: Dialogue,
  player: Player,
  request: PracticeRequest,
  seed?: string,
): Promise<AnyRequest | undefined> {
  const practice = await startPractice(player, request, seed);
  try {
    if (practice.isPaused) {
      const { text, button } = practice.pauseWords;
      await dialogue.ask(`${text} Press Enter to ${button.toLowerCase()}`);
      practice.resume();
    }
    while (!practice.result) await solveTask(dialogue, player, practice);
  } finally {
    await practice.leave();
  }
  const { result } = practice;
  dialogue.say('', result.headline, ...result.figures.map(labelled));
  const { playNext } = result;
  if (playNext && (await dialogue.confirm(`Play ${levelName(playNext.level)} now?`)))
    return playNext;
  const next = nextEntry(request, result);
  const goesOn =
    next && (await dialogue.confirm(next.request === request ? 'Again?' : `${next.label}. Go on?`));
  return goesOn ? practise(dialogue, player, next.request) : undefined;
}

async function solveTask(dialogue: Dialogue, player: Player, practice: Practice): Promise<void> {
  const { exercise, leftMs, shown } = practice;
  const open = exercise && (await VIEWS[exercise.game].loadTask?.());
  if (!exercise || !open) throw new Error('The prompt cannot show this task.');
  const task = open({ player, task: exercise.task, answer: (verdict) => practice.answer(verdict) });
  const isOpen = () => practice.shown === shown && !practice.verdict && !practice.result;
  const timeUp = new Promise<void>((resolve) => {
    const stop = practice.subscribe(() => {
      if (isOpen()) return;
      stop();
      resolve();
    });
  });

  dialogue.newPage();
  const left = leftMs === undefined ? '' : `, ${clockTime(leftMs)} left`;
  const heading = [`${practice.title} (${practice.progress}${left})`, exercise.text];
  dialogue.say(...heading.filter(Boolean), ...task.draw(), exercise.task.question);
  while (isOpen()) {
    const line = await dialogue.ask(task.question, timeUp);
    if (line === undefined) continue;
    const remark = ASKS_FOR_HELP.test(line)
      ? [exercise.task.question, task.help, HELP].filter(Boolean).join(' ')
      : task.answer(line);
    if (remark) dialogue.say(remark);
  }

  const { verdict } = practice;
  if (!verdict) return;
  dialogue.say(
    `${verdictWord(verdict)} ${verdict.reason}`,
    ...(verdict.isRight ? [] : task.explain()),
  );
  // A terminal is cleared for the next task. A script is asked nothing more.
  if (process.stdin.isTTY) await dialogue.ask('Press Enter to go on');
  practice.next();
}
