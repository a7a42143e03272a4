import { expect, test } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { startClub } from '../online/club.ts';
import { freshHome } from '../support/command.ts';
import { minesRecord } from '../support/records.ts';
import { KEY, Terminal } from '../support/terminal.ts';
import { SEEDS } from './chance.ts';
import { homeWith, joinAs, outputOf, PAST_GAMES, recordsIn } from './homes.ts';

const GAMES = 1500 * SEEDS.length;
const timeout = 120_000 * SEEDS.length;

test(`a history of ${GAMES} games is imported, counted, reviewed and exported`, {
  timeout,
}, async () => {
  const records = range(GAMES).map((index) => ({
    ...PAST_GAMES[index % PAST_GAMES.length],
    id: `game-${index}`,
    startedAt: new Date(Date.UTC(2025, 0, 1, 0, index)).toISOString(),
  }));
  const home = await homeWith(records);
  expect(await outputOf(home, ['stats'])).toMatch(new RegExp(`\\b${GAMES / 3}\\b`));
  expect(await outputOf(home, ['review', 'last'])).toContain('Set');
  expect((await recordsIn(home)).reverse()).toEqual(records);
});

test('the largest board is played, saved, continued and reviewed', async () => {
  const home = freshHome();
  const board = ['--size', '255x255', '--mines', '13000', '--deal', 'opening', '--seed', 'seed'];
  const first = new Terminal(['mines', ...board], { home });
  await first.waitFor(/Flags left\s+13000/);
  first.type(` h${KEY.right.repeat(100)}f`);
  await first.waitFor(/Flags left\s+12999/);
  first.type('q');
  await first.exited();

  const second = new Terminal([], { home });
  await second.clickOn('Continue');
  await second.waitFor('Paused');
  second.type('pxx');
  await second.waitFor('You gave up');
  second.type('q');
  await second.exited();
  expect(await recordsIn(home)).toMatchObject([{ options: { width: 255, height: 255 } }]);
  expect(await outputOf(home, ['review', 'last'])).toContain('255');
});

test('the longest win that a server takes is ranked, and a longer one holds up nothing', async () => {
  const padded = (moves: number, msPerMove: number) => {
    const record = minesRecord({ seed: `${moves}`, msPerMove });
    const [opening, ...rest] = record.log;
    const place = { cell: record.deal.mines[0], atMs: opening.atMs };
    const flags = range(moves - record.log.length).map((index) => ({
      ...place,
      type: index % 2 ? 'unflag' : 'flag',
    }));
    return { ...record, log: [opening, ...flags, ...rest] };
  };
  const longest = padded(LIMITS.movesInGame, 60_000);
  const home = await homeWith([longest, padded(LIMITS.movesInGame + 1, 50_000)]);
  await joinAs('Ana', home, (await startClub()).url);
  const { entries } = JSON.parse(await outputOf(home, ['leaderboard', 'show', '--json']));
  expect(entries).toMatchObject([{ name: 'Ana', scoreMs: longest.log.at(-1).atMs }]);
});
