import type { GameTypes } from '../../core/game.ts';
import type { RoomLink } from '../../core/room/link.ts';
import { randomId } from '../../core/system.ts';
import { definitionOf, type GameId } from '../../games/registry.ts';
import { roomPlayOf } from '../../games/room-play.ts';
import type { FinishedGame } from '../../games/summary.ts';
import { endingOf } from '../ending.ts';
import { GameSession } from '../game-session.ts';
import { type Play, RoomSeat } from './room-seat.ts';
import { ShownRound } from './shown-round.ts';
import { playedIn } from './words.ts';

/** One round of a room, as a board draws it. The room keeps the game, so leaving saves nothing. */
export class RoomSession extends GameSession<GameTypes> {
  readonly seat: RoomSeat<GameTypes>;
  override readonly room: ShownRound;
  readonly round: number;

  constructor(link: RoomLink, play: Play) {
    const { options, round } = link.view;
    const played = playedIn(link.view);
    const game = played.game as GameId;
    const level = definitionOf(game).levelOf(options);
    super({ id: randomId(), options, origin: 'room' }, { game, level });
    this.round = round;
    this.room = new ShownRound(link);
    this.seat = new RoomSeat(link, roomPlayOf(game).newInput(played.mode), this.room, play);
  }

  async leave(): Promise<void> {}

  /** The round is over, and this is the player's game in it. */
  finish(game: FinishedGame): void {
    this.end(endingOf(game, undefined));
  }
}
