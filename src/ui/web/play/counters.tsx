import type { Figure } from '../../../core/words.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { clockFigures } from '../../shared/words.ts';
import { useTicking } from '../hooks.ts';
import { Figures } from '../parts/figures.tsx';

interface Props {
  session: GameSession;
  counters: Figure[];
  ticking?(): Figure | undefined;
}

/** They tick by themselves, so that a second's passing redraws no board. */
export function Counters({ session, counters, ticking }: Props) {
  useTicking(session.seat.frame.running);
  const figures = counters.concat(clockFigures(session), ticking?.() ?? []);
  return <Figures class="counters" figures={figures} />;
}
