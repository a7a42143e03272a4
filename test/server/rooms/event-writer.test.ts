import { expect, it } from 'vitest';
import { EventWriter } from '../../../src/server/rooms/event-writer.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { guestOf, Member, startRooms, storedEvents } from '../../support/rooms.ts';

describeOnEachEngine('events that are stored together', (fresh) => {
  it('each get their own answer, though one clashes or has lost its room', async () => {
    const server = await startRooms(await fresh());
    const { code } = await Member.open(await guestOf(server, 'Ada'));
    const writer = new EventWriter(server.store);
    const add = (code, seq, type) => writer.add({ code, event: { seq, at: 0, by: 1, type } });

    const clashing = [add(code, 2, 'away'), add(code, 3, 'away'), add(code, 3, 'back')];
    expect(await Promise.all(clashing)).toEqual([false, true, false]);
    expect(
      await Promise.allSettled([add('2222222', 1, 'away'), add(code, 4, 'back')]),
    ).toMatchObject([{ status: 'rejected' }, { value: true }]);
    const types = (await storedEvents(server.db, code)).map(({ type }) => type);
    expect(types).toEqual(['opened', 'joined', 'away', 'back']);
  });
});
