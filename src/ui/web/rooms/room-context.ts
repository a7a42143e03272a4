import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { AnyGame } from '../../../games/registry.ts';
import type { RoomControls } from '../../shared/rooms/room-controls.ts';
import type { RoomDrawing } from '../game-view.ts';

export interface Shown {
  room: RoomControls;
  Cards?: RoomDrawing<AnyGame>['Cards'];
  openMenu(): void;
}

/** A game's board stands between the room and its frame, and knows nothing of either. */
export const RoomContext = createContext<Shown | undefined>(undefined);

export const useShownRoom = () => useContext(RoomContext) as Shown;
