import type { Tiled } from '../../../games/mines/position.ts';
import { positionLink } from '../../../games/mines/position-link.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { Playback } from '../playback.ts';

/** The link to a replay's moment. The end shows the mines, so it gives the move before. */
export function linkToMoment(playback: Playback<MinesTypes>): string {
  return positionLink(playback.isOver ? beforeLastMove(playback) : playback.view);
}

function beforeLastMove({ record, step }: Playback<MinesTypes>): Tiled {
  const earlier = new Playback(record, [], () => 0);
  earlier.goTo(step - 1);
  return earlier.view;
}
