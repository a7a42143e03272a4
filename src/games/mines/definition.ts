import { type GameDefinition, statistic } from '../../core/game-definition.ts';
import { ratio } from '../../core/numbers.ts';
import { decimal, percent } from '../../core/words.ts';
import { Mines } from './layout.ts';
import { levelOf, MINES_LEVEL_IDS, MINES_LEVELS } from './levels.ts';
import { bbbvOf, clicksOf, solvedBbbvOf, structureOf } from './measures.ts';
import { minesRules } from './rules.ts';
import { minesSchema } from './schema.ts';
import type { MinesTypes } from './types.ts';
import { describeBoard, MINES_HOW_TO_PLAY } from './words.ts';

export const minesDefinition: GameDefinition<MinesTypes> = {
  rules: minesRules,
  title: 'Minesweeper',
  tagline: 'Clear the field by logic alone',
  howToPlay: MINES_HOW_TO_PLAY,
  levels: MINES_LEVEL_IDS.map((id) => ({ id, detail: describeBoard(MINES_LEVELS[id]) })),
  hasPenalties: false,
  variantKey: 'deal',
  schema: minesSchema,
  levelOf,

  measure(record, view) {
    const structure = record.deal
      ? structureOf(Mines.at(view, record.deal.mines))
      : { openings: [], islands: [] };
    const { left, right, chord } = clicksOf(record);
    return {
      level: levelOf(view),
      variant: view.deal,
      penaltyMs: 0,
      assisted: record.log.some(({ type }) => type === 'hint' || type === 'odds'),
      measures: {
        bbbv: bbbvOf(structure),
        solved: solvedBbbvOf(structure, view.tiles),
        clicks: left + right + chord,
      },
      splitsMs: [],
    };
  },

  figures({ bbbv, solved, clicks }, timeMs) {
    return [
      { label: '3BV', value: solved === bbbv ? `${bbbv}` : `${solved} of ${bbbv}` },
      { label: '3BV/s', value: decimal(ratio(solved, timeMs / 1000)) },
      { label: 'Efficiency', value: percent(ratio(solved, clicks)) },
    ];
  },

  statistics({ wins: { games = 0, timeMs = 0, bbbv = 0, clicks = 0 } }) {
    return [
      statistic('meanBbbv', 'Average 3BV', ratio(bbbv, games), (mean) => decimal(mean, 1)),
      statistic('bbbvPerSecond', '3BV/s', ratio(bbbv, timeMs / 1000), decimal),
      statistic('efficiency', 'Efficiency', ratio(bbbv, clicks), percent),
    ];
  },
};
