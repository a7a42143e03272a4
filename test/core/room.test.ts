import { describe, expect, test } from 'vitest';
import { Room } from '../../src/core/room/room.ts';
import { parseRecord } from '../../src/games/parse-record.ts';
import { SET_VARIANTS, variantOf } from '../../src/games/set/variants/variants.ts';
import { summarize } from '../../src/games/summary.ts';
import { unfoundSets } from '../support/cards.ts';
import { roomGames, roomOf } from '../support/local-room.ts';

const SHARED_SET = { game: 'set', mode: 'shared', level: 'untimed' };
const COOP = { game: 'mines', mode: 'shared', level: 'beginner' };
const RACE = { ...COOP, mode: 'race' };
const HOUR_MS = 3_600_000;

const aSet = (table, person) => ({ type: 'claim', cards: unfoundSets(table.view(person).view)[0] });

function noSet(table, person) {
  const { view } = table.view(person);
  const [first, second, third] = unfoundSets(view)[0];
  const other = view.table.find((card) => ![first, second, third].includes(card));
  return { type: 'claim', cards: [first, second, other] };
}

const open = (cell) => ({ type: 'open', cell });

function clear(table, person) {
  const { options, deal } = table.deal;
  table.move(person, open(options.start));
  for (let cell = 0; cell < options.width * options.height; cell++) {
    if (!deal.mines.includes(cell)) table.move(person, open(cell));
  }
}

function hitMine(table, person) {
  table.move(person, open(table.deal.options.start));
  table.move(person, open(table.deal.deal.mines[0]));
}

const placesOf = (table) => table.view(null).players.map(({ place }) => place);
const stored = (record) => summarize(parseRecord(JSON.parse(JSON.stringify(record))));

describe('a shared table of Set', () => {
  test('the first claim takes the set, and a later one costs nothing', () => {
    const table = roomOf(SHARED_SET).play();
    const claim = aSet(table, 'Ann');
    expect([table.move('Bo', claim), table.move('Ann', claim)]).toEqual([null, 'taken']);
    expect(table.player('Bo').score).toBe(1);
    expect(table.move('Ann', aSet(table, 'Ann'))).toBeNull();
  });

  test('a repeated move applies once, and gets the same answer', () => {
    const table = roomOf(SHARED_SET).play();
    const claim = aSet(table, 'Ann');
    expect([table.move('Ann', claim, 'x'), table.move('Ann', claim, 'x')]).toEqual([null, null]);
    expect(table.player('Ann').score).toBe(1);
  });

  test('each wrong claim locks its maker out for longer', () => {
    const table = roomOf(SHARED_SET).play();
    const lockOuts = [1, 2, 3].map(() => {
      table.move('Ann', noSet(table, 'Ann'));
      const lastsMs = table.player('Ann').lockedUntil - table.now;
      table.wait(lastsMs - 1);
      expect(table.move('Ann', aSet(table, 'Ann'))).toBe('locked-out');
      table.wait(1);
      return lastsMs;
    });
    expect(lockOuts).toEqual([3000, 5000, 7000]);
  });

  test('most sets wins, and the record says so for each', () => {
    const table = roomOf(SHARED_SET).play();
    table.move('Ann', aSet(table, 'Ann'));
    while (table.room.phase === 'playing') table.move('Bo', aSet(table, 'Bo'));
    expect(placesOf(table)).toEqual([2, 1]);
    const [ann, bo] = [1, 2].map((id) => stored(table.room.record(1, id)).summary);
    expect(ann).toMatchObject({ outcome: 'lost', ranked: false, measures: { place: 2 } });
    expect(bo).toMatchObject({ outcome: 'won', ranked: false, measures: { place: 1 } });
    expect(table.play().player('Bo')).toMatchObject({ wins: 1, score: 0 });
  });

  test("hidden scores are one's own alone, until the end", () => {
    const table = roomOf({ ...SHARED_SET, hidesScores: true }).play();
    table.move('Ann', aSet(table, 'Ann'));
    const seen = (viewer) => table.player('Ann', viewer).score;
    expect(['Ann', 'Bo', null].map(seen)).toEqual([1, null, null]);
    table.ask('Ann', { type: 'end' });
    expect(seen('Bo')).toBe(1);
  });
});

describe('Minesweeper', () => {
  test('in co-op a mine ends it for all, and each flag has its owner', () => {
    const table = roomOf(COOP).play();
    table.move('Ann', open(table.view('Ann').view.start));
    const [flagged, fatal] = table.deal.deal.mines;
    table.move('Ann', { type: 'flag', cell: flagged });
    table.move('Bo', open(fatal));
    expect(table.player('Ann')).toMatchObject({ marks: { flags: [flagged] }, wins: 0 });
    expect(table.player('Bo')).toMatchObject({ status: 'out', marks: { last: fatal } });
    expect(stored(table.room.record(1, 1)).record.log.map(({ by }) => by)).toEqual([1, 1, 2]);
  });

  test('racers are placed by time, then by 3BV solved, and one who left is last', () => {
    const table = roomOf(RACE, ['Ann', 'Bo', 'Cy', 'Di', 'Ed']).play();
    table.ask('Ed', { type: 'leave' });
    hitMine(table, 'Ann');
    clear(table, 'Cy');
    table.wait(1000);
    clear(table, 'Bo');
    table.move('Di', { type: 'resign' });
    expect(placesOf(table)).toEqual([3, 2, 1, 4, 5]);
    const news = table.view(null).news.map(({ type }) => type);
    expect(news).toEqual(['left', 'out', 'finished', 'finished', 'resigned']);
  });

  test('of those who give up a shared game the first is last, and the others are told', () => {
    const table = roomOf(SHARED_SET, ['Ann', 'Bo', 'Cy']).play();
    table.move('Bo', { type: 'resign' });
    expect(table.view('Ann').news).toMatchObject([{ type: 'resigned', name: 'Bo' }]);
    table.ask('Cy', { type: 'leave' });
    table.move('Ann', { type: 'resign' });
    expect(placesOf(table)).toEqual([1, 3, 2]);
  });

  test('a race that the host ends gives nobody a win, and blames no mine', () => {
    const table = roomOf(RACE).play();
    table.move('Ann', open(table.deal.options.start));
    table.ask('Ann', { type: 'end' });
    expect(table.player('Ann')).toMatchObject({ place: 1, wins: 0 });
    expect(table.view(null).news).toEqual([]);
  });

  test('while a race is on, nobody sees a mine, a record or the board of another', () => {
    const table = roomOf(RACE).play();
    hitMine(table, 'Ann');
    const minesSeen = () => table.view('Ann').view.tiles.replace(/[\d.]/g, '').length;
    expect(minesSeen()).toBe(1);
    expect(table.view(null).view).toBeNull();
    expect(table.view('Bo').view.tiles).toMatch(/^\.+$/);
    expect(table.room.record(1, 1)).toBeNull();
    clear(table, 'Bo');
    expect(minesSeen()).toBe(10);
  });

  test('an open race gives each one try, on their own clock, until it closes', () => {
    const closesAt = roomOf(RACE).now + HOUR_MS;
    const table = roomOf({ ...RACE, closesAt }).play();
    expect(table.view('Bo').view).toBeNull();
    table.wait(HOUR_MS / 2);
    table.join('Cy');
    table.ask('Cy', { type: 'begin' });
    table.wait(2000);
    clear(table, 'Cy');
    expect(table.ask('Cy', { type: 'begin' })).toBe('one-try');
    table.wait(HOUR_MS / 2);
    const results = table.room.results().players.map(({ place, timeMs }) => [place, timeMs]);
    expect(results).toEqual([
      [null, undefined],
      [null, undefined],
      [1, 2000],
    ]);
  });
});

describe('the host', () => {
  test('alone can start, lock and remove, and hands over on leaving or staying away', () => {
    const table = roomOf(COOP, ['Ann', 'Bo', 'Cy', 'Di']);
    expect(table.ask('Bo', { type: 'start' })).toBe('not-host');
    table.ask('Ann', { type: 'remove', player: 2 });
    table.ask('Ann', { type: 'change', settings: { isLocked: true } });
    expect([table.join('Bo'), table.join('Ed')]).toEqual(['removed', 'locked']);
    table.ask('Ann', { type: 'leave' });
    expect(table.view(null).host).toBe(3);
    table.ask('Cy', { type: 'away' });
    table.wait(60_000);
    expect(table.view(null).host).toBe(4);
  });

  test('lets a latecomer in only with late joining', () => {
    const table = roomOf(SHARED_SET).play();
    table.join('Cy');
    expect(table.move('Cy', aSet(table, 'Ann'))).toBe('not-playing');
    table.ask('Ann', { type: 'change', settings: { allowsLateJoining: true } });
    expect(table.move('Cy', aSet(table, 'Cy'))).toBeNull();
  });
});

test('a room seats 50 with names that differ, and ends a game that all have left idle', () => {
  const table = roomOf(SHARED_SET, ['Ann']);
  const join = (person) => table.ask(person, { type: 'join', name: 'ann', isGuest: true });
  for (let count = 2; count <= 50; count++) join(`${count}`);
  expect(join('51')).toBe('full');
  expect(table.view(null).players.at(-1).name).toBe('ann 50');
  table.play().wait(HOUR_MS);
  expect(table.room.phase).toBe('over');
});

describe('the computer', () => {
  const subjects = [
    COOP,
    { ...RACE, level: 'intermediate' },
    ...SET_VARIANTS.flatMap((variant) =>
      (variantOf({ variant }).isFaceDown ? ['race'] : ['race', 'shared']).map((mode) => ({
        ...SHARED_SET,
        mode,
        variant,
      })),
    ),
  ];

  function against(settings, pace) {
    const table = roomOf(settings, ['Ann']);
    table.ask('Ann', { type: 'addComputer', pace });
    table.play().wait(3 * HOUR_MS);
    return table;
  }

  test.each(subjects)('finishes $game $mode $variant, and its log replays', (settings) => {
    const { room, log } = against(settings, 'expert');
    expect(stored(room.record(1, 2)).summary.outcome).toBe('won');
    expect(new Room(roomGames, log).viewFor('Ann')).toEqual(room.viewFor('Ann'));
  });

  test.each([RACE, { ...SHARED_SET, mode: 'race' }])('is quicker at each pace in $game', (game) => {
    const timeAt = (pace) => against(game, pace).room.results().players[1].timeMs;
    const times = ['expert', 'hard', 'medium', 'easy'].map(timeAt);
    for (const [index, time] of times.slice(1).entries()) {
      expect(time).toBeGreaterThan(times[index] * 1.3);
    }
  });
});
