import { expect, test } from 'vitest';
import { GAME_IDS } from '../../../src/games/registry.ts';
import { Player } from '../../../src/session/player.ts';
import { levelEntries } from '../../../src/ui/shared/menus.ts';
import { newGameEntry } from '../../../src/ui/shared/new-game.ts';
import { MemoryHistory } from '../../support/memory-history.ts';

const { settings } = new Player(new MemoryHistory());

test('Minesweeper lists its levels in groups, each from easiest to hardest', () => {
  expect(levelEntries('mines', settings).map(({ group, label }) => `${group} ${label}`)).toEqual([
    ...['Standard Easy', 'Standard Medium', 'Standard Hard'],
    ...['Classic Beginner', 'Classic Intermediate', 'Classic Expert'],
    ...['Quick Tiny', 'Quick Small'],
    ...['More Custom', expect.stringMatching(/^More .*daily/i)],
  ]);
});

test.each(GAME_IDS)('%s suggests its first level, and splits no group', (game) => {
  for (const refereed of [false, true]) {
    const entries = levelEntries(game, settings, refereed);
    expect(entries.filter(({ badge }) => badge)).toEqual([entries[0]]);
    const headings = entries.filter(({ group }, index) => group !== entries[index - 1]?.group);
    expect(headings).toHaveLength(new Set(entries.map(({ group }) => group)).size);
  }
});

test('a new game is of the named level that the player last chose', async () => {
  const history = new MemoryHistory();
  const player = new Player(history);
  expect((await newGameEntry(player)).detail).toBe('Minesweeper, Easy');
  for (const request of [
    { game: 'set', level: 'ultra_hard' },
    { game: 'mines', level: '5x5x3' },
    { game: 'mines', level: 'tiny', seed: 'seed' },
  ]) {
    const { seat, ending } = await player.start(request);
    await seat.act(request.game === 'set' ? { type: 'hint' } : { type: 'open', cell: 0 });
    await seat.act({ type: 'resign' });
    await ending;
  }
  expect((await newGameEntry(player)).detail).toBe('Set, Ultra, Hard');
});
