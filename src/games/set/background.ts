import type { GameRecord } from '../../core/record.ts';
import { PALETTES } from './palettes.ts';
import { habitsIn } from './review/habits.ts';
import { reviewSet } from './review/review.ts';
import type { SetTypes } from './types.ts';

export const setBackground = {
  review: async (record: GameRecord<SetTypes>, settings: { palette: keyof typeof PALETTES }) =>
    reviewSet(record, PALETTES[settings.palette]),
  habits: async (records: GameRecord<SetTypes>[]) => habitsIn(records),
};
