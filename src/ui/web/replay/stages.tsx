import { PATH_UNITS } from '../../../core/record.ts';
import { type Cell, centreOf } from '../../../games/mines/grid.ts';
import type { Hint } from '../../../games/mines/solver/hint.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { markedCards, otherSetLetters, type SetMarks } from '../../../games/set/review/marks.ts';
import type { SetTypes } from '../../../games/set/types.ts';
import type { Playback } from '../../shared/playback.ts';
import { Board } from '../mines/board.tsx';
import { looksOf } from '../mines/looks.ts';
import { CardTable } from '../set/table.tsx';

interface MinesProps {
  playback: Playback<MinesTypes>;
  chanceAt?(cell: Cell): number | undefined;
}

export function MinesReplayView({ playback, chanceAt }: MinesProps) {
  const { view, next, notes, trail, playing } = playback;
  const target = next && 'cell' in next ? next.cell : undefined;
  const hint = notes.at(-1)?.marks as Hint | undefined;
  const [, x, y] = trail.at(-1) ?? [];
  const cursor = playing && trail.length > 0 ? undefined : target;
  return (
    <Board
      size={view}
      cursor={target ?? centreOf(view)}
      following={target !== undefined}
      lookOf={looksOf(view, { cursor, hint, chanceAt })}
    >
      {trail.length > 0 && (
        <svg
          class="trail"
          viewBox={`0 0 ${view.width * PATH_UNITS} ${view.height * PATH_UNITS}`}
          aria-hidden="true"
        >
          <polyline points={trail.map(([, ...point]) => point).join(' ')} />
          <circle cx={x} cy={y} r="2.5" />
        </svg>
      )}
    </Board>
  );
}

export function SetReplayView({ playback: { view, notes } }: { playback: Playback<SetTypes> }) {
  const marks = notes.at(-1)?.marks as SetMarks | undefined;
  return (
    <CardTable
      view={{ ...view, selected: markedCards(view, marks) }}
      tagOf={(card) => otherSetLetters(card, marks)}
    >
      {view.deckSize > 0 && <div class="deck" aria-hidden="true" />}
    </CardTable>
  );
}
