import type { GameDefinition } from '../../core/game-definition.ts';
import { statistic } from '../../core/measures.ts';
import { averagesOf, ratio } from '../../core/numbers.ts';
import { levelId } from '../../core/variants.ts';
import { exactTime, percent } from '../../core/words.ts';
import { dealSet } from './dealer.ts';
import { howToPlay } from './how-to-play.ts';
import {
  houseRules,
  levelsOf,
  SET_LEVEL_GROUPS,
  SET_LEVEL_IDS,
  standardOptions,
} from './levels.ts';
import { setRules } from './rules.ts';
import { SET_SETTINGS, setOptions } from './settings.ts';
import type { SetTypes } from './types.ts';
import { asOption, SET_VARIANTS, USUAL_VARIANT, variantOf } from './variants/variants.ts';
import { describeLevel, setFigures } from './words.ts';

const VARIANT_LIST = SET_VARIANTS.map((id) => {
  const variant = variantOf({ variant: id });
  const { tagline, difficulty } = variant;
  const levels = levelsOf(id).map((level) => levelId(level, asOption(id).variant));
  return { id, tagline, difficulty, levels, howToPlay: howToPlay(variant) };
});

export const setDefinition = {
  rules: setRules,
  title: 'Set',
  tagline: 'Spot three cards that belong together',
  howToPlay: howToPlay(variantOf({})),
  settings: SET_SETTINGS,

  levels: SET_LEVEL_IDS,
  levelGroups: SET_LEVEL_GROUPS,
  suggestedLevel: 'untimed',
  variants: { key: 'setVariant', usual: USUAL_VARIANT, list: VARIANT_LIST },
  levelOf: ({ level, variant }) => levelId(level, variant),
  describeOptions: describeLevel,
  optionsFor: setOptions,
  deal: ({ level, variant }, random) => dealSet(level, random, variant),

  hasPenalties: true,
  hasHabits: true,
  variantKey: 'houseRules',

  measure({ options }, { found, ending }) {
    const wrong = ending?.wrongSets ?? 0;
    return {
      level: levelId(options.level, options.variant),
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

  ranked: { levels: VARIANT_LIST.flatMap(({ levels }) => levels), deals: [] },
  dailyOptions: standardOptions('puzzle'),
  loadRankingRules: async () => (await import('./ranking.ts')).setRanking,
  loadRoomRules: async () => (await import('./room-rules.ts')).setRoomRules,
  loadBackground: async () => (await import('./background.ts')).setBackground,
  loadProgressRules: async () => (await import('./progress.ts')).setProgress,
  loadTeaching: async () => (await import('./teaching/teaching.ts')).setTeaching,
} satisfies GameDefinition<SetTypes>;
