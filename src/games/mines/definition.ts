import type { GameDefinition } from '../../core/game-definition.ts';
import { statistic } from '../../core/measures.ts';
import { ratio } from '../../core/numbers.ts';
import { decimal, percent } from '../../core/words.ts';
import { centreOf } from './grid.ts';
import {
  BBBV_FLOORS,
  DEAL_KINDS,
  levelOf,
  MINES_LEVEL_GROUPS,
  MINES_LEVEL_IDS,
  MINES_LEVELS,
} from './levels.ts';
import { efficiencyOf, isAssisted, measureGame, minesFigures, speedOf } from './measures.ts';
import { CUSTOM_BOARD, minesOptions, requestRetry } from './requests.ts';
import { minesRules } from './rules.ts';
import { MINES_SETTINGS } from './settings.ts';
import type { MinesTypes } from './types.ts';
import { describeBoard, MINES_HOW_TO_PLAY } from './words.ts';

export const minesDefinition = {
  rules: minesRules,
  title: 'Minesweeper',
  tagline: 'Clear the field by logic alone',
  howToPlay: MINES_HOW_TO_PLAY,
  settings: MINES_SETTINGS,

  levels: MINES_LEVEL_IDS,
  levelGroups: MINES_LEVEL_GROUPS,
  suggestedLevel: 'easy',
  customLevel: CUSTOM_BOARD,
  levelOf,
  dealKindOf: (options) => options.deal,
  describeOptions: describeBoard,
  optionsFor: minesOptions,
  requestRetry,

  hasPenalties: false,
  variantKey: 'deal',

  measure: (record, view) => ({
    level: levelOf(view),
    variant: view.deal,
    penaltyMs: 0,
    assisted: isAssisted(record),
    measures: {
      ...measureGame(record, view.tiles).measures,
      flagged: Number(record.log.some(({ type }) => type === 'flag')),
    },
    splitsMs: [],
  }),

  figures: minesFigures,

  statistics({ wins: { games = 0, timeMs = 0, bbbv = 0, clicks = 0 } }) {
    return [
      statistic('meanBbbv', 'Average 3BV', ratio(bbbv, games), (mean) => decimal(mean, 1)),
      statistic('bbbvPerSecond', '3BV/s', speedOf(bbbv, timeMs), decimal),
      statistic('efficiency', 'Efficiency', efficiencyOf(bbbv, clicks), percent),
    ];
  },

  ranked: { levels: Object.keys(BBBV_FLOORS), deals: DEAL_KINDS.toReversed() },
  dailyOptions: { ...MINES_LEVELS.medium, deal: 'no-guess', start: centreOf(MINES_LEVELS.medium) },
  loadRankingRules: async () => (await import('./ranking.ts')).minesRanking,
  loadRoomRules: async () => (await import('./room-rules.ts')).minesRoomRules,
  loadBackground: async () => (await import('./background.ts')).minesBackground,
  loadProgressRules: async () => (await import('./progress/rules.ts')).minesProgress,
  loadFileFormats: async () => (await import('./formats/read-file.ts')).minesFileFormats,
  loadTeaching: async () => (await import('./teaching/teaching.ts')).minesTeaching,
} satisfies GameDefinition<MinesTypes>;
