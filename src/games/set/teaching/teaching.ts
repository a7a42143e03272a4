import { range } from '../../../core/numbers.ts';
import { type Random, shuffled } from '../../../core/random.ts';
import type { Task, Teaching } from '../../../core/teaching.ts';
import { type Card, featureOf, packOf, withFeature } from '../cards.ts';
import { dealTask } from './exercises.ts';
import { LESSONS } from './lessons.ts';
import { isPosition } from './stored.ts';
import { answersTo, type SetTask, taskOf } from './task.ts';
import { TECHNIQUES } from './techniques.ts';

/** Each feature's values change places. The features do not, since a player may overlook just one of them. */
function disguise({ technique, position }: SetTask, random: Random): SetTask {
  const { ask, given, table } = position;
  const { features, values } = packOf([...given, ...table][0]);
  const newValues = features.map(() => shuffled(range(values), random));
  const relabelled = (card: Card) =>
    features.reduce(
      (changed, feature, index) =>
        withFeature(changed, feature, newValues[index][featureOf(card, feature)]),
      card,
    );
  return taskOf(technique, {
    ask,
    given: shuffled(given.map(relabelled), random),
    table: shuffled(table.map(relabelled), random),
  });
}

function isTask(stored: Task): stored is SetTask {
  if (!isPosition(stored.position)) return false;
  const answers = answersTo(stored.position);
  return answers.length > 0 && JSON.stringify(answers) === JSON.stringify(stored.answers);
}

export const setTeaching: Teaching<SetTask> = {
  techniques: TECHNIQUES,
  lessons: LESSONS,
  deal: dealTask,
  disguise,
  isTask,
};
