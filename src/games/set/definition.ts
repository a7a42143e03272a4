import { averagesOf } from '../../core/averages.ts';
import { type GameDefinition, statistic } from '../../core/game-definition.ts';
import { ratio } from '../../core/numbers.ts';
import { exactTime, percent } from '../../core/words.ts';
import { houseRules, SET_LEVEL_IDS, standardOptions } from './levels.ts';
import { setRules } from './rules.ts';
import { setSchema } from './schema.ts';
import type { SetTypes } from './types.ts';
import { describeLevel, SET_HOW_TO_PLAY } from './words.ts';

export const setDefinition: GameDefinition<SetTypes> = {
  rules: setRules,
  title: 'Set',
  tagline: 'Spot three cards that belong together',
  howToPlay: SET_HOW_TO_PLAY,
  levels: SET_LEVEL_IDS.map((id) => ({ id, detail: describeLevel(standardOptions(id)) })),
  hasPenalties: true,
  variantKey: 'houseRules',
  schema: setSchema,
  levelOf: (options) => options.level,

  measure({ options }, { found, ending }) {
    const wrong = ending?.wrongSets ?? 0;
    return {
      level: options.level,
      variant: houseRules(options),
      penaltyMs: wrong * options.penaltyMs,
      assisted: false,
      measures: { sets: found.length, wrong },
      splitsMs: found.map(({ atMs }, index) => atMs - (found[index - 1]?.atMs ?? 0)),
    };
  },

  figures({ sets, wrong }) {
    return [
      { label: 'Sets found', value: `${sets}` },
      { label: 'Wrong sets', value: `${wrong}` },
    ];
  },

  statistics({ all: { sets = 0, wrong = 0 }, splitsMs }) {
    const { mean, median } = averagesOf(
      Object.keys(splitsMs).map(Number),
      (split) => splitsMs[split],
    );
    return [
      statistic('meanSetMs', 'Average set', mean, exactTime),
      statistic('medianSetMs', 'Median set', median, exactTime),
      statistic('accuracy', 'Accuracy', ratio(sets, sets + wrong), percent),
    ];
  },
};
