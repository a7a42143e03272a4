import { draw, type Random } from '../../../core/random.ts';
import { disguise } from './disguise.ts';
import { fieldWithWall, positionsMet, randomField } from './playthrough.ts';
import { RECIPES, type Recipe, type TaskKind } from './recipes.ts';
import { type MinesTask, taskOf } from './task.ts';
import { withFlags } from './tiles.ts';

/** Plays random boards until one meets a position that will do. */
export function freshTask(kind: string, random: Random): MinesTask {
  if (!Object.hasOwn(RECIPES, kind)) throw new RangeError(`There is no kind of task ${kind}`);
  const recipe: Recipe = RECIPES[kind as TaskKind];
  const { technique, goal, largest, density, wall, difficulty } = recipe;
  for (;;) {
    const size = {
      width: largest.width - random.below(3),
      height: largest.height - random.below(2),
    };
    const field = wall
      ? fieldWithWall(size, density, wall, random)
      : randomField(size, density, random);
    const met = [...positionsMet(field, difficulty, random)];
    for (const bare of draw(met, met.length, random)) {
      const position = withFlags(bare, recipe.flags(bare));
      const answers = recipe.answers(position);
      if (answers.length > 0) return disguise(taskOf(technique, position, answers, goal), random);
    }
  }
}
