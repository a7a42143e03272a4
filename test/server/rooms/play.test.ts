import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { ROOM_LIMITS } from '../../../src/core/room/limits.ts';
import { parseRecord } from '../../../src/games/parse-record.ts';
import { unfoundSets } from '../../support/cards.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { guestOf, Sitter, startRooms } from '../../support/rooms.ts';

describeOnEachEngine('a room', (fresh) => {
  it('is played to its end by plain requests, and streams tell the same', async () => {
    const server = await startRooms(await fresh());
    const ada = await Sitter.open(await guestOf(server, 'Ada'));
    const bo = await ada.bring(await guestOf(server, 'Bo'));
    const streams = [await bo.follow(), await ada.spectator.follow()];
    expect(await bo.refusal('startRound')).toMatch(/^403 not-host/);
    await ada.ask('startRound');
    expect(await ada.move({ type: 'claim', cards: [0, 1, 2] })).toBe('not-playing');
    await server.skip(ROOM_LIMITS.countdownMs);

    let room = await ada.look();
    for (let turn = 0; room.phase === 'playing'; turn++) {
      const claim = { type: 'claim', cards: unfoundSets(room.view)[0] };
      expect(await [ada, bo, bo][turn % 3].move(claim)).toBeNull();
      room = await ada.look();
    }
    expect(room.players).toMatchObject([
      { name: 'Ada', place: 2 },
      { name: 'Bo', place: 1 },
    ]);
    for (const [index, sitter] of [bo, ada.spectator].entries()) {
      const { views, text } = streams[index];
      await streams[index].reaches(room.seq);
      expect(views.at(-1)).toEqual(await sitter.look());
      expect(views.map(({ seq }) => seq - 3)).toEqual(range(room.seq - 2));
      expect(text).toMatch(/^: now \d+\n\nid: 3\ndata: /);
    }
    const { record } = await bo.ask('roomRecord', {}, { round: 1, player: 2 });
    expect(parseRecord(record).room).toMatchObject({ you: 2, players: [{}, { place: 1 }] });
  });
});
