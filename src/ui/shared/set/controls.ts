import type { Palette } from '../../../games/set/palettes.ts';
import type { SetMove, SetRefusal } from '../../../games/set/types.ts';
import { describeEvent, SET_REFUSALS } from '../../../games/set/words.ts';
import type { SetSession } from '../../../session/game-session.ts';

/** How much of the time for this set has gone, from 0 to 1. Undefined with no limit. */
export function timeUsed({ seat, options }: SetSession): number | undefined {
  const { deadlineMs } = seat.frame;
  if (deadlineMs === undefined || !options.limitMs) return undefined;
  return Math.min(1, 1 - (deadlineMs - seat.elapsedMs) / options.limitMs);
}

/** Plays a move, and gives the sentence that it calls for, which may be empty. */
export async function playSetMove(
  session: SetSession,
  move: SetMove,
  palette: Palette,
): Promise<string> {
  const result = await session.seat.act(move);
  if (!result.ok) return result.code in SET_REFUSALS ? SET_REFUSALS[result.code as SetRefusal] : '';
  const event = session.seat.frame.view?.event;
  return event ? describeEvent(event, palette) : '';
}
