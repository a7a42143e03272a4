import type { GameDefinition } from '../../core/game-definition.ts';
import { statistic } from '../../core/measures.ts';
import { averagesOf, ratio } from '../../core/numbers.ts';
import { exactTime, percent } from '../../core/words.ts';
import { dealSet } from './dealer.ts';
import { houseRules, SET_LEVEL_GROUPS, SET_LEVEL_IDS, standardOptions } from './levels.ts';
import { setRules } from './rules.ts';
import { setSchema } from './schema.ts';
import { SET_SETTINGS, setOptions } from './settings.ts';
import type { SetTypes } from './types.ts';
import { describeLevel, SET_HOW_TO_PLAY, setFigures } from './words.ts';

export const setDefinition = {
  rules: setRules,
  title: 'Set',
  tagline: 'Spot three cards that belong together',
  howToPlay: SET_HOW_TO_PLAY,
  settings: SET_SETTINGS,
  schema: setSchema,

  levels: SET_LEVEL_IDS,
  levelGroups: SET_LEVEL_GROUPS,
  suggestedLevel: 'untimed',
  levelOf: (options) => options.level,
  describeOptions: describeLevel,
  optionsFor: setOptions,
  deal: ({ level }, random) => dealSet(level, random),

  hasPenalties: true,
  hasHabits: true,
  variantKey: 'houseRules',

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

  figures: setFigures,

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

  ranked: { levels: SET_LEVEL_IDS, deals: [] },
  dailyOptions: standardOptions('puzzle'),
  loadRankingRules: async () => (await import('./ranking.ts')).setRanking,
  loadBackground: async () => (await import('./background.ts')).setBackground,
} satisfies GameDefinition<SetTypes>;
