import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watch } from '../../../src/cli/mines/autoplay-thread.ts';
import { type Bot, playBot } from '../../../src/games/mines/autoplay/bot.ts';
import { autoplay } from '../../../src/games/mines/autoplay/play.ts';
import { autoPlayer } from '../../../src/games/mines/autoplay/player.ts';
import { MINES_LEVELS } from '../../../src/games/mines/levels.ts';
import { freshHome, run } from '../../support/command.ts';

const RUN = { board: MINES_LEVELS.expert, deal: 'opening', seed: 'bots' } as const;

function runBot(code: string | undefined, ...flags: string[]) {
  const cwd = freshHome();
  if (code !== undefined) writeFileSync(join(cwd, 'bot.mjs'), code);
  const usual = 'autoplay --bot bot.mjs --level beginner --games 20 --jobs 2 --seed bots';
  return run([...usual.split(' '), ...flags], { cwd });
}

test('a bot meets our boards, and sees only what a player does', async () => {
  const nextCells = autoPlayer(RUN.board);
  const { record } = await playBot(RUN, 3, async (seen) => {
    expect(Object.keys(seen).sort().join(' ')).toBe(
      'deal flagsLeft height mines rows started tiles width',
    );
    expect(seen.rows.join('')).toMatch(/^[0-8.]{480}$/);
    return nextCells(seen);
  });
  const { deal, log } = autoplay(RUN, 3).record;
  expect(record).toMatchObject({ deal, log });
});

test.each<[string, Bot]>([
  ['threw Error: lost', () => Promise.reject(new Error('lost'))],
  ['returned 7, not an array of cells', () => 7],
  ['chose "1", but the cells are 0 to 479', () => ['1']],
  ['chose 480', () => [480]],
  ['made no progress: it chose no cell', () => []],
  ['made no progress: it chose only cells that are open', ({ tiles }) => [tiles.indexOf('0')]],
])('a bot that %s', async (fault, bot) => {
  await expect(playBot(RUN, 0, bot)).rejects.toThrow(`game 1 of --seed bots, the bot ${fault}`);
});

test('only a bot that stands still for 20 seconds is given up', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const beats = new Int32Array(1);
  const fail = vi.fn();
  watch(beats, fail);
  vi.advanceTimersByTime(19_000);
  beats[0]++;
  vi.advanceTimersByTime(20_000);
  expect(fail).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(fail).toHaveBeenCalledOnce();
});

test("both players are shown, and a bot's own printing stays out of the JSON", async () => {
  const code = "export default ({ tiles }) => { console.log('hm'); return [tiles.indexOf('.')]; }";
  const { wins, ours } = JSON.parse((await runBot(code, '--json')).stdout);
  expect(ours.wins).toBeGreaterThan(wins);
  const both = new RegExp(
    `bot.mjs\\s+Won ${wins} of 20.*own player\\s+Won ${ours.wins} of 20`,
    's',
  );
  expect((await runBot(code)).stdout).toMatch(both);
});

test.each([
  ['there is no such file', undefined],
  ['it has no default export', 'export const choose = () => [0];'],
  ['it cannot be loaded: SyntaxError', 'export default ('],
  ['the bot threw TypeError', 'export default (view) => view.cells.length;'],
  ['the bot exited with code 0', 'export default () => process.exit(0);'],
])('one line and exit 2: %s', async (cause, code) => {
  const { code: exit, stdout, stderr } = await runBot(code);
  expect([exit, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^deduce: bot.mjs: .*${cause}.*\\n$`));
});

test('a record is never written over the bot', async () => {
  const { code, stderr } = await runBot('export default () => [0];', '--record', './bot.mjs');
  expect([code, stderr]).toEqual([2, expect.stringContaining('would write over this bot')]);
});
