import { PALETTES } from './palettes.ts';
import { breakdownOf } from './progress.ts';
import { habitsIn } from './review/habits.ts';
import { reviewSet } from './review/review.ts';
import { drillsIn } from './teaching/drills.ts';
import type { SetRecord } from './types.ts';

export const setBackground = {
  review: async (record: SetRecord, settings: { palette: keyof typeof PALETTES }) =>
    reviewSet(record, PALETTES[settings.palette]),
  breakdown: async (record: SetRecord) => breakdownOf(record),
  habits: async (records: SetRecord[]) => habitsIn(records),
  drills: async (record: SetRecord) => drillsIn(record),
};
