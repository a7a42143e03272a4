import { seededRandom } from '../../src/core/random.ts';
import { openingEvent, Room } from '../../src/core/room/room.ts';
import { checkSettings, dealRound } from '../../src/core/room/settings.ts';
import { loadRoomGames } from '../../src/games/room-games.ts';

export const roomGames = await loadRoomGames();

/** A room with these people in it, whose time moves only when a test moves it. The first hosts. */
export function roomOf(settings, people = ['Ann', 'Bo'], seed = 'room') {
  const start = Date.parse('2030-03-01T12:00:00Z');
  const log = [openingEvent(checkSettings(roomGames, settings, start), start)];
  const room = new Room(roomGames, log);
  const random = seededRandom(seed);
  const apply = (event) => {
    log.push(JSON.parse(JSON.stringify(event)));
    room.apply(event);
  };
  const table = {
    room,
    log,
    now: start,
    deal: undefined,
    wait(ms: number) {
      table.now += ms;
      for (let due = room.due(table.now); due; due = room.due(table.now)) apply(due);
    },
    ask(person: string, request) {
      if (request.type === 'start') table.deal = dealRound(roomGames, room.settings, random);
      const { refusal, event } = room.judge(person, request, table.now, table.deal);
      if (event) apply(event);
      table.wait(0);
      return refusal;
    },
    join: (name: string, isGuest = true) => table.ask(name, { type: 'join', name, isGuest }),
    move: (person: string, action, id = `${log.length}`) =>
      table.ask(person, { type: 'move', id, action }),
    /** Starts a game, and waits out its countdown. */
    play() {
      table.ask(people[0], { type: 'start' });
      table.wait(3000);
      return table;
    },
    view: (person: string | null) => room.viewFor(person),
    player: (name: string, viewer = null) =>
      room.viewFor(viewer).players.find((each) => each.name === name),
  };
  for (const name of people) table.join(name);
  return table;
}
