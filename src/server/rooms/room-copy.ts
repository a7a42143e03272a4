import type { Person } from '../../core/room/events.ts';
import { Room, type RoundResults } from '../../core/room/room.ts';
import type { RoomGames } from '../../core/room/rules.ts';
import { isUnderWay, type RoomPlayer, type RoomView } from '../../core/room/types.ts';
import type { ShownRatings, StoredEvent } from './room-log.ts';

/** A repeat comes within moments, so only the latest commands need be known by their ids. */
const COMMANDS_KEPT = 500;

/** One server's copy of a room: all that its stored events add up to. */
export class RoomCopy {
  readonly room: Room;
  ratings: ShownRatings | undefined;
  /** Of the rounds before the latest, which the room itself soon forgets. */
  readonly #earlierResults: RoundResults[] = [];
  readonly #commands = new Set<string>();
  /** Views share their list of players, and so they should once ratings are added to it. */
  #rated = new WeakMap<RoomPlayer[], RoomPlayer[]>();

  constructor(games: RoomGames, opening: StoredEvent) {
    this.room = new Room(games, [opening]);
  }

  apply(event: StoredEvent): void {
    const results = event.type === 'started' && this.room.results();
    if (results) {
      const players = results.players.filter(({ status }) => status !== 'waiting');
      this.#earlierResults.push({ ...results, players });
    }
    this.room.apply(event);
    if (event.ratings) this.showRatings(event.ratings);
    if (event.command) this.#commands.add(event.command);
    if (this.#commands.size > COMMANDS_KEPT) {
      const [oldest] = this.#commands;
      this.#commands.delete(oldest);
    }
  }

  showRatings(ratings: ShownRatings): void {
    this.ratings = ratings;
    this.#rated = new WeakMap();
  }

  hasTaken(command: string): boolean {
    return this.#commands.has(command);
  }

  get allResults(): RoundResults[] {
    const latest = this.room.results();
    return latest ? [...this.#earlierResults, latest] : [];
  }

  /** Whether a game is on that will be rated, if it ends as it stands. */
  get isRating(): boolean {
    return isUnderWay(this.room.phase) && this.room.viewFor(null).isRated;
  }

  viewFor(person: Person | null): RoomView {
    const view = this.room.viewFor(person);
    const { ratings } = this;
    if (!ratings) return view;
    let players = this.#rated.get(view.players);
    if (!players) {
      players = view.players.map((player) => ({ ...player, rating: ratings[player.id] }));
      this.#rated.set(view.players, players);
    }
    return { ...view, players };
  }
}
