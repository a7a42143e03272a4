import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { roomView } from '../../../src/protocol/room-wire.ts';
import { claimIn, guestOf, Member, startRooms, storedEvents } from '../../support/rooms.ts';

const FIELDS = {
  mines: /^(width|height|mines|tiles|flagsLeft|started|deal|start)$/,
  set: /^(table|selected|found|deckSize|hintsLeft|event)$/,
};

/** Ada makes a few moves while Bo makes none. Gives all that each reader could get meanwhile. */
async function overhear(settings: object, moveIn: (room, deal) => object) {
  const server = await startRooms();
  const ada = await Member.open(await guestOf(server, 'Ada'), settings);
  const bo = await ada.bring(await guestOf(server, 'Bo'));
  const outsider = new Member(await guestOf(server, 'Cy'), ada.code);
  const readers = [bo, ada.spectator, outsider];
  const streams = await Promise.all(readers.map((reader) => reader.follow()));
  await ada.ask('startRound');
  await server.skip(3000);
  const events = await storedEvents(server.db, ada.code);
  const { deal, seed } = events.find(({ type }) => type === 'started');
  for (const _ of range(3)) {
    const action = moveIn(await ada.look(), deal);
    const answer = await ada.ask('move', { id: JSON.stringify(action), action });
    expect(answer).toEqual({ refusal: null, seq: expect.any(Number) });
  }

  const own = await ada.look();
  const heard = [];
  for (const [index, reader] of readers.entries()) {
    const [stream, room] = [streams[index], await reader.look()];
    await stream.reaches(own.seq);
    expect(stream.view).toEqual(room);
    // Parsing drops any field that the protocol does not name.
    expect(roomView.parse(room)).toEqual(room);
    expect(await reader.ask('roomRecord', {}, { round: 1, player: 1 })).toEqual({ record: null });
    const text = stream.text + JSON.stringify(room);
    const people = events.flatMap(({ person }) => person ?? []);
    for (const secret of [seed, ...people]) expect(text).not.toContain(secret);
    expect(text).not.toMatch(/\[(\d+,){15}/);
    for (const { phase, view } of stream.views) {
      if (phase !== 'playing') expect(view).toBeNull();
      for (const field in view) expect(field).toMatch(FIELDS[room.settings.game]);
    }
    heard.push(stream.views.flatMap(({ view }) => view ?? []));
  }
  return { deal, own: own.view, heard };
}

const MINES = { game: 'mines', level: 'expert' };

function safeOpening({ view }, { mines }) {
  const isHidden = (cell) => view.tiles[cell] === '.';
  const safe = [view.start, ...range(view.tiles.length)].filter((cell) => !mines.includes(cell));
  return { type: 'open', cell: safe.find(isHidden) };
}

it('sends no hidden mine of a shared board', async () => {
  const { deal, heard } = await overhear({ ...MINES, mode: 'shared' }, safeOpening);
  expect(heard.flat()).toHaveLength(12);
  for (const { tiles, mines } of heard.flat()) {
    expect(mines).toBe(99);
    expect(tiles).toMatch(/^[.0-8]+$/);
    expect(deal.mines.map((cell) => tiles[cell]).join('')).toBe('.'.repeat(99));
  }
});

it("sends no racer's board to a rival or a spectator", async () => {
  const { own, heard } = await overhear({ ...MINES, mode: 'race' }, safeOpening);
  const [rival, ...watchers] = heard;
  expect(own.tiles).toMatch(/\d/);
  expect(rival.map(({ tiles }) => tiles)).toEqual(Array(4).fill('.'.repeat(480)));
  expect(watchers).toEqual([[], []]);
});

it("sends no card that is still in the deck, and no rival's table", async () => {
  const shared = await overhear({ mode: 'shared' }, claimIn);
  expect(shared.heard.flat()).toHaveLength(12);
  for (const { table, found, deckSize } of shared.heard.flat()) {
    const shown = [...table, ...found.flatMap(({ cards }) => cards)].filter(
      (card) => card !== null,
    );
    expect(new Set(shown)).toEqual(new Set(shared.deal.cards.slice(0, -deckSize)));
  }
  const [rival, ...watchers] = (await overhear({ mode: 'race' }, claimIn)).heard;
  expect(rival).toEqual(Array(4).fill(rival[0]));
  expect(watchers).toEqual([[], []]);
});
