import { type Random, shuffled } from '../../../core/random.ts';
import { disguise } from './disguise.ts';
import { fieldWithWall, positionsMet, randomField } from './playthrough.ts';
import { RECIPES, type Recipe, type TaskKind } from './recipes.ts';
import { type MinesTask, taskOf } from './task.ts';
import { withFlags } from './tiles.ts';

/** Far more than any recipe needs, so that a faulty one is an error and no endless wait. */
const MOST_BOARDS = 20_000;

/** The solver's tables are made anew for each size, so a size is kept for a while. */
const BOARDS_A_SIZE = 12;

/** Plays random boards until one meets a position that will do. */
export function freshTask(kind: string, random: Random): MinesTask {
  if (!Object.hasOwn(RECIPES, kind)) throw new RangeError(`There is no kind of task ${kind}`);
  const recipe: Recipe = RECIPES[kind as TaskKind];
  const { technique, goal, largest, density, wall, difficulty } = recipe;
  let size = largest;
  for (let boards = 0; boards < MOST_BOARDS; boards++) {
    if (boards % BOARDS_A_SIZE === 0)
      size = { width: largest.width - random.below(3), height: largest.height - random.below(2) };
    const field = wall
      ? fieldWithWall(size, density, wall, random)
      : randomField(size, density, random);
    const met = [...positionsMet(field, difficulty, random)];
    for (const bare of shuffled(met, random)) {
      const position = withFlags(bare, recipe.flags(bare));
      const answers = recipe.answers(position);
      if (answers.length > 0) return disguise(taskOf(technique, position, answers, goal), random);
    }
  }
  throw new Error(`No board gave a task of ${kind}`);
}
