import { expect, test } from 'vitest';
import { Match } from '../../../src/core/match.ts';
import { draw, seededRandom } from '../../../src/core/random.ts';
import { definitionOf } from '../../../src/games/registry.ts';
import { Player } from '../../../src/session/player.ts';
import { Playback } from '../../../src/ui/shared/playback.ts';
import { FakeClock } from '../../support/clock.ts';
import { MemoryHistory } from '../../support/memory-history.ts';
import { minesRecord, setRecord } from '../../support/records.ts';

test.each([minesRecord(), setRecord()])(
  'seeking in $game shows what replaying that far does',
  (record) => {
    const playback = new Playback(record, [], () => 0);
    for (const step of draw([...record.log.keys()], 10, seededRandom('seek'))) {
      playback.seek(record.log[step].atMs);
      const soFar = { ...record, log: record.log.slice(0, step + 1) };
      expect(playback.view).toEqual(
        Match.replay(definitionOf(record.game).rules, soFar).frame().view,
      );
    }
  },
);

test('it plays at its speed, stops at the end, and then starts again', () => {
  const clock = new FakeClock();
  const playback = new Playback(setRecord({ level: 'puzzle', msPerMove: 1000 }), [], clock.now);
  const after = (ms: number, ...commands: string[]) => {
    for (const command of commands) playback.run(command);
    clock.advance(ms);
    playback.tick();
    return [playback.step, playback.playing];
  };
  expect(after(1000, 'toggle')).toEqual([1, true]);
  expect(after(1000, 'faster')).toEqual([3, true]);
  expect(after(1000, 'backward')).toEqual([2, false]);
  expect(after(9000, 'toggle')).toEqual([6, false]);
  expect(after(0, 'toggle')).toEqual([0, true]);
});

test('a game tried from a replay can be won, and sets no record', async () => {
  const record = minesRecord();
  const session = await new Player(new MemoryHistory()).tryFrom(record, record.log.length - 1);
  await session.seat.act(record.log.at(-1));
  expect((await session.ending).summary).toMatchObject({ outcome: 'won', ranked: false });
  expect(session.id).not.toBe(record.id);
});
