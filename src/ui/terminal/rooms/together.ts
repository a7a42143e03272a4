import type { Leaderboard } from '../../../online/leaderboard.ts';
import { Rooms } from '../../../online/rooms/rooms.ts';
import type { Player } from '../../../session/player.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import type { Launch } from '../../shared/launch.ts';
import { TOGETHER } from '../../shared/menus.ts';
import { launchRoom, type RoomLaunch } from '../../shared/rooms/launch-room.ts';
import {
  LISTED,
  listedRooms,
  type TogetherEntry,
  togetherMenu,
  wayIn,
} from '../../shared/rooms/together-menu.ts';
import { followLink, type WayIn } from '../../shared/rooms/ways-in.ts';
import type { Canvas } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { below, drawParagraph } from '../draw/widgets.ts';
import { AccountScreen } from '../screens/account.ts';
import { FormScreen } from '../screens/form.ts';
import { openLeaderboard } from '../screens/leaderboard.ts';
import { startPage } from '../screens/page.ts';
import type { Screen, Ui } from '../ui.ts';
import { RatingsScreen } from './ratings.ts';
import { RoomScreen } from './room-screen.ts';

export function openTogether(ui: Ui): Promise<void> {
  return ui.open(new TogetherScreen(ui, new Rooms(ui.player, ui.leaderboard, ui.launch.spotHost)));
}

/** Enters the room that a command asks for, before there is a screen. Gives the way to show it. */
export async function launchTogether(
  player: Player,
  leaderboard: Leaderboard,
  { spotHost }: Launch,
  room: RoomLaunch,
): Promise<(ui: Ui) => Promise<void>> {
  const rooms = new Rooms(player, leaderboard, spotHost);
  const way = await launchRoom(rooms, room);
  return async (ui) => {
    await ui.open(new TogetherScreen(ui, rooms));
    await enter(ui, way);
  };
}

function enter(ui: Ui, way: { visit: RoomVisit } | { form: WayIn }): Promise<void> {
  if ('visit' in way) return ui.open(new RoomScreen(ui, way.visit));
  return ui.open(new FormScreen(ui, way.form, { submitted: (visit) => enter(ui, { visit }) }));
}

class TogetherScreen implements Screen {
  readonly #ui: Ui;
  readonly #rooms: Rooms;
  readonly #menu = new Menu();

  constructor(ui: Ui, rooms: Rooms) {
    this.#ui = ui;
    this.#rooms = rooms;
  }

  async shown(): Promise<void> {
    const entries = await togetherMenu(this.#rooms);
    this.#menu.offer(entries.map((entry) => ({ ...entry, choose: () => this.#choose(entry) })));
  }

  draw(canvas: Canvas): void {
    const { margin } = this.#menu;
    const keys = [
      { keys: '↑↓', does: 'choose' },
      { keys: 'Enter', does: 'confirm' },
    ];
    const page = { title: TOGETHER, keys };
    const space = below(startPage(canvas, this.#ui, page), 2);
    const buttons = { ...space, x: space.x + margin, width: space.width - margin };
    this.#menu.draw(canvas, this.#ui.look, buttons);
  }

  key(key: string): unknown {
    return this.#menu.key(key);
  }

  async #choose(entry: TogetherEntry): Promise<void> {
    const [ui, rooms] = [this.#ui, this.#rooms];
    switch (entry.kind) {
      case 'room':
        // A room that has closed leaves the list.
        return enter(ui, await followLink(rooms, entry.address).finally(() => this.shown()));
      case 'way':
        return enter(ui, { form: await wayIn(rooms, entry.way) });
      case 'listed':
        return ui.open(new ListedScreen(ui, rooms));
      case 'ratings':
        return ui.open(new RatingsScreen(ui, rooms));
      case 'rankings':
        return openLeaderboard(ui);
      case 'account':
        return ui.open(new AccountScreen(ui));
    }
  }
}

class ListedScreen implements Screen {
  readonly #ui: Ui;
  readonly #rooms: Rooms;
  readonly #menu = new Menu([], { compact: true });
  #note = '';

  constructor(ui: Ui, rooms: Rooms) {
    this.#ui = ui;
    this.#rooms = rooms;
  }

  shown(): void {
    void this.#load();
  }

  draw(canvas: Canvas): void {
    const keys = [
      { keys: 'Enter', does: 'join or watch' },
      { keys: 'R', does: 'look again', press: () => this.shown() },
    ];
    const page = { title: LISTED, keys };
    const space = below(startPage(canvas, this.#ui, page), 2);
    drawParagraph(canvas, space, this.#note);
    this.#menu.draw(canvas, this.#ui.look, space);
  }

  key(key: string): unknown {
    return key === 'r' ? this.shown() : this.#menu.key(key);
  }

  async #load(): Promise<void> {
    this.#note = 'Loading…';
    this.#menu.items = [];
    const { entries, note = '' } = await listedRooms(this.#rooms);
    this.#note = note;
    this.#menu.offer(
      entries.map((entry) => ({
        ...entry,
        choose: async () => enter(this.#ui, await followLink(this.#rooms, entry.address)),
      })),
    );
    this.#ui.redraw();
  }
}
