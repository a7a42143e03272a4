import { describe, expect, test } from 'vitest';
import { summarize } from '../../src/games/summary.ts';
import type { History, SaveUpdate } from '../../src/history/history.ts';
import { bestBesides } from '../../src/history/history.ts';
import { type MinesRequest, minesRecord, setRecord } from './records.ts';
import { foreignRecord } from './replays.ts';

const game = (id: string, day: number, request: MinesRequest = {}) =>
  summarize(minesRecord({ id, startedAt: `2025-01-0${day}T12:00:00.000Z`, ...request }));

const played = game('played', 1);
const { id, log } = played.record;

/** The save that carries the actions in a range of the log. */
function progress(from: number, to: number, changes: Partial<SaveUpdate> = {}): SaveUpdate {
  return {
    id,
    game: 'mines',
    level: 'easy',
    owner: 'first',
    elapsedMs: 500 * to,
    savedAt: '2025-01-01T12:00:00.000Z',
    head: from === 0 ? { ...played.record, log: [] } : undefined,
    from,
    actions: log.slice(from, to),
    ...changes,
  };
}

/** What every History must do. `open` gives an empty one. */
export function historyContract(name: string, open: () => History | Promise<History>): void {
  describe(`${name} as a History`, () => {
    test('preferences are merged, and a null removes one', async () => {
      const history = await open();
      await history.setPreferences({ theme: 'dark', hints: 0, ascii: true });
      await history.setPreferences({ theme: null, ascii: false });
      expect(await history.preferences()).toEqual({ hints: 0, ascii: false });
    });

    test('saves add up to the game so far, even if one is sent twice', async () => {
      const history = await open();
      for (const save of [progress(0, 1), progress(1, 3), progress(1, 3)]) {
        expect(await history.saveProgress(save)).toBe('saved');
      }
      const soFar = { ...played.record, log: log.slice(0, 3), elapsedMs: 1500 };
      expect(await history.claim(id, 'second')).toEqual(soFar);
    });

    test('saved games are listed newest first', async () => {
      const history = await open();
      const savedAt = '2025-02-01T12:00:00.000Z';
      await history.saveProgress(progress(0, 1));
      await history.saveProgress(progress(0, 2, { id: 'later', savedAt }));
      expect(await history.savedGames()).toMatchObject([
        { id: 'later', game: 'mines', level: 'easy', elapsedMs: 1000, savedAt },
        { id },
      ]);
    });

    test("another program's games count only while their name is the player's own", async () => {
      const history = await open();
      const [ann, bob, nameless] = ['Ann', 'Bob', undefined].map((name) =>
        summarize(foreignRecord(name)),
      );
      const counted = async () =>
        (await history.fastest(ann.summary, 9)).map(({ id }) => id).sort();
      await history.add([ann, bob]);
      expect(await history.series()).toEqual([]);

      await history.setOwnNames(['Ann', '']);
      await history.add([nameless]);
      expect(await counted()).toEqual([ann.record.id, nameless.record.id].sort());
      expect(await history.series()).toMatchObject([
        { imported: [1, 1], totals: { wins: { games: 2 } } },
      ]);
      expect(await history.fastest(ann.summary, 9, 'fresh')).toEqual([]);

      await history.setOwnNames(['Bob']);
      expect(await counted()).toEqual([bob.record.id]);
      const [{ totals }] = await history.series();
      expect(totals.wins).toMatchObject({ games: 1, bbbv: bob.summary.measures.bbbv });
      expect(await history.summaries({ limit: 9 })).toHaveLength(3);
    });

    test('a forgotten game leaves nothing, and can be added again', async () => {
      const history = await open();
      const [kept, gone] = [summarize(setRecord()), summarize(setRecord({ msPerMove: 100 }))];
      await history.add([kept]);
      const [before] = await history.series();
      await history.add([gone]);
      const breakdown = { id: gone.record.id, thinksMs: { a: [1] }, sums: { b: 2 }, worst: {} };
      await history.setBreakdown(breakdown);
      await history.setDrills(breakdown.id, []);
      expect(await history.breakdowns([breakdown.id, 'none'])).toEqual([breakdown]);

      await history.forget([breakdown.id]);
      expect(await history.series()).toEqual([before]);
      expect(await history.record(breakdown.id)).toBeNull();
      expect(await history.breakdowns([breakdown.id])).toEqual([]);
      expect(await history.unsearched([breakdown.id])).toEqual([breakdown.id]);
      expect(await history.add([gone])).toBe(1);
    });

    test('part of an unknown game is refused', async () => {
      const history = await open();
      expect(await history.saveProgress(progress(1, 2))).toBe('unknown');
      expect(await history.savedGames()).toEqual([]);
    });

    test('only the last to claim a game can save or finish it, and only once', async () => {
      const history = await open();
      await history.saveProgress(progress(0, 1));
      await history.claim(id, 'second');
      expect(await history.saveProgress(progress(1, 2))).toBe('taken');
      expect(await history.finish(id, 'first', played)).toBe(false);
      expect(await history.finish(id, 'second', played)).toBe(true);
      expect(await history.finish(id, 'second', played)).toBe(false);
      expect(await history.saveProgress(progress(0, 1))).toBe('taken');
      expect(await history.claim(id, 'third')).toBeNull();
      expect(await history.record(id)).toEqual(played.record);
    });

    test('a save that is finished with no game leaves nothing', async () => {
      const history = await open();
      await history.saveProgress(progress(0, 1));
      expect(await history.finish(id, 'first', null)).toBe(true);
      expect(await history.savedGames()).toEqual([]);
      expect(await history.record(id)).toBeNull();
    });

    test('adding keeps the first game of each id', async () => {
      const history = await open();
      const set = summarize(setRecord());
      expect(await history.add([played, set, played])).toBe(2);
      expect(await history.add([game(id, 2)])).toBe(0);
      expect(await history.record(id)).toEqual(played.record);
      expect(await history.summaries({ category: set.summary, limit: 9 })).toEqual([set.summary]);
    });

    test('pages run newest first, through games that began together', async () => {
      const history = await open();
      await history.add([game('b', 2), game('d', 1), game('a', 3), game('c', 2)]);
      const first = await history.summaries({ limit: 2 });
      const second = await history.summaries({ limit: 2, before: first[1] });
      expect([...first, ...second].map((each) => each.id)).toEqual(['a', 'c', 'b', 'd']);
    });

    test('attempts are only added, and come oldest first', async () => {
      const history = await open();
      const attempt = (id: string, day: number) => ({
        ...{ id, game: 'mines', kind: 'drill', subject: '', technique: '1-1', score: 1, timeMs: 9 },
        at: `2025-01-0${day}T12:00:00.000Z`,
      });
      expect(await history.addAttempts([attempt('a', 2), attempt('b', 1)])).toBe(2);
      expect(await history.addAttempts([attempt('a', 3)])).toBe(0);
      expect(await history.attempts()).toEqual([attempt('b', 1), attempt('a', 2)]);
    });

    test('a game with no drills counts as searched too', async () => {
      const history = await open();
      const task = { technique: '1-1', question: 'Open one.', position: { a: 1 }, answers: [2] };
      const playedAt = played.record.startedAt;
      const drill = { id: 'a-1', game: 'mines', from: 'a', playedAt, why: 'Slow.', task };
      await history.setDrills('a', [drill]);
      await history.setDrills('b', []);
      expect([await history.drills(), await history.unsearched(['a', 'b', 'c'])]).toEqual([
        [drill],
        ['c'],
      ]);
    });

    test('only ranked wins have scores', async () => {
      const history = await open();
      expect(await bestBesides(history, { ...played.summary, id: 'new' })).toBeNull();
      const seeded = game('seeded', 2, { origin: 'seeded', msPerMove: 1 });
      await history.add([game('lost', 3, { outcome: 'lost' }), seeded, played]);
      expect(await bestBesides(history, { ...played.summary, id: 'new' })).toBe(
        played.summary.scoreMs,
      );
      expect(await history.series()).toMatchObject([
        { outcomes: ['won', 'won', 'lost'], scoresMs: [played.summary.scoreMs, null, null] },
      ]);
    });
  });
}
