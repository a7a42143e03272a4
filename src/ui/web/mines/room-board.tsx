import type { MinesTypes } from '../../../games/mines/types.ts';
import type { PlaceMarks } from '../../../session/room-round.ts';
import type { PlayProps } from '../game-view.ts';
import type { CellLook } from './board-row.tsx';
import { MinesGame } from './mines-game.tsx';

/** The board, with each player's flags and last move. */
export function RoomBoard(props: PlayProps<MinesTypes>) {
  const { room } = props.session;
  return <MinesGame {...props} marked={(look) => withMarks(look, room?.marksAt(look.cell))} />;
}

function withMarks(look: CellLook, { flag, last }: PlaceMarks = {}): CellLook {
  const by = flag ?? last;
  if (!by) return look;
  const told = [flag && `${flag.name}'s flag`, last && `${last.name}'s last move`];
  return {
    ...look,
    style: `${look.style} marked player-${by.colour} ${last ? 'last' : ''}`,
    name: [look.name, ...told].filter(Boolean).join(', '),
    variable: `--player-letter:"${by.letter}";${look.variable ?? ''}`,
  };
}
