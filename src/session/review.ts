import type { GameRecord } from '../core/record.ts';
import type { Review } from '../core/review.ts';
import { reviewMines } from '../games/mines/review/review.ts';
import type { MinesTypes } from '../games/mines/types.ts';
import type { Palette } from '../games/set/palettes.ts';
import { reviewSet } from '../games/set/review/review.ts';
import type { SetTypes } from '../games/set/types.ts';

export function reviewOf(record: GameRecord, palette: Palette): Review {
  return record.game === 'mines'
    ? reviewMines(record as GameRecord<MinesTypes>)
    : reviewSet(record as GameRecord<SetTypes>, palette);
}
