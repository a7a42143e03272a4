import type { Command } from 'commander';
import { range } from '../../core/numbers.ts';
import { seededRandom } from '../../core/random.ts';
import { InputError } from '../../core/result.ts';
import { randomId } from '../../core/system.ts';
import type { Task } from '../../core/teaching.ts';
import { dateAndTime } from '../../core/words.ts';
import { definitionOf, GAME_IDS, isGameId } from '../../games/registry.ts';
import { findLesson, findTechnique, loadCourses } from '../../learn/course.ts';
import { searchGames } from '../../learn/find-drills.ts';
import { lessonsOf } from '../../learn/lessons.ts';
import { loadSchedule } from '../../learn/schedule.ts';
import { choiceOption, promptOption, seedOption, wholeNumberOption } from '../flags.ts';
import { openHistory, withPlayer } from '../open-player.ts';
import { print, printJson } from '../output.ts';
import { play } from '../play.ts';

interface Flags {
  game?: string;
  technique?: string;
  count?: number;
  seed?: string;
  list?: boolean;
  sprint?: boolean;
  json?: boolean;
}

const MOST_DEALT = 100_000;

const gameOption = () => choiceOption('--game <game>', 'only this game', GAME_IDS);

export function addCommand(program: Command): void {
  program
    .command('learn [lesson]')
    .description('take the lessons')
    .option('--list', 'list them, and say which are done')
    .option('--json', 'list them as a line of JSON each')
    .addOption(promptOption())
    .action(async (id: string | undefined, flags: Flags, command: Command) => {
      if (flags.list || flags.json) return listLessons(flags);
      if (id) findLesson(await loadCourses(), id);
      return play({ learn: id ? { kind: 'lesson', id } : true }, command.optsWithGlobals());
    });
  program
    .command('train')
    .description('play the drills that are due, and then fresh ones')
    .addOption(gameOption())
    .option('--technique <name>', 'only this technique')
    .option('--sprint', "race the clock for three minutes, in --game's drills")
    .addOption(seedOption())
    .addOption(promptOption())
    .action(async ({ game, technique, sprint, seed }: Flags, command: Command) => {
      if (technique) findTechnique(await loadCourses(game), technique);
      if (!sprint)
        return play(
          { learn: { kind: 'drills', game, technique }, seed },
          command.optsWithGlobals(),
        );
      if (technique) throw new InputError('A sprint takes --game, and no --technique.');
      if (!game) throw new InputError("Name the sprint's game with --game.");
      return play({ learn: { kind: 'sprint', game }, seed }, command.optsWithGlobals());
    });
  program
    .command('drills')
    .description('list the drills from your own games, or deal fresh ones')
    .addOption(gameOption())
    .option('--technique <name>', 'deal fresh ones of this technique')
    .addOption(wholeNumberOption('--count <number>', 'how many to deal', 1, MOST_DEALT))
    .addOption(seedOption())
    .option('--json', 'print a line of JSON for each')
    .action((flags: Flags) =>
      flags.technique ? dealDrills(flags.technique, flags) : listDrills(flags),
    );
}

async function listLessons({ json }: Flags): Promise<void> {
  const attempts = await openHistory().attempts();
  const lessons = (await loadCourses()).flatMap((course) => lessonsOf(course, attempts));
  const width = Math.max(...lessons.map(({ id }) => id.length));
  for (const lesson of lessons) {
    const { id, game, title, done } = lesson;
    const line = `${id.padEnd(width)}  ${definitionOf(game).title}: ${title}${done ? ' (done)' : ''}`;
    await (json ? printJson(lesson) : print(line));
  }
}

interface Listed {
  id: string;
  game: string;
  due: string | null;
  from: string | null;
  task: Task;
}

function drillJson({ id, game, due, from, task }: Listed) {
  const { technique, position, answers } = task;
  return { id, game, technique, due, from, position, answers };
}

function listDrills({ game, count, seed, json }: Flags): Promise<void> {
  if (count !== undefined || seed !== undefined) {
    throw new InputError('Name a --technique to deal fresh drills of.');
  }
  return withPlayer(async ({ player }) => {
    await player.guard.write(() => searchGames(player));
    const all = await loadSchedule(player.history);
    const drills = all.filter(
      (drill) => isGameId(drill.game) && drill.game === (game ?? drill.game),
    );
    if (drills.length === 0 && !json)
      await print('No drills yet. They come from your finished games.');
    for (const drill of drills) {
      const due = new Date(drill.dueAt).toISOString();
      const what = `${definitionOf(drill.game).title}, ${drill.task.technique}`;
      if (json) await printJson(drillJson({ ...drill, due }));
      else await print(`Due ${dateAndTime(due)}  ${what}. ${drill.why}`);
    }
  });
}

async function dealDrills(name: string, { game, count = 1, seed, json }: Flags): Promise<void> {
  const { course, technique } = findTechnique(await loadCourses(game), name);
  if (!json)
    throw new InputError(`Give --json, or play them with: deduce train --technique ${name}`);
  const random = seededRandom(seed ?? randomId());
  for (const index of range(count)) {
    const task = course.teaching.deal(technique.id, random);
    const id = `${technique.id}-${index + 1}`;
    await printJson(drillJson({ id, game: course.game, due: null, from: null, task }));
  }
}
