import { describe, expect, test } from 'vitest';
import { startClub } from '../online/club.ts';
import { Terminal } from '../support/terminal.ts';
import { makeUnreliable } from './ailments.ts';
import { chanceFrom, SEEDS } from './chance.ts';
import { copyOf, homeWith, joinAs, PAST_GAMES, recordsIn } from './homes.ts';
import { TerminalMonkey } from './terminal-monkey.ts';

const FENCE = new URL('fence.js', import.meta.url).href;
const BURSTS = 25;
const RESTORED = { alternateScreen: false, cursor: true, mouse: false, sgrMouse: false };

/** Where a run begins: the command's arguments, and what to click on first. */
const STARTS: { args: string; click?: string }[] = [
  { args: 'mines --level easy --refereed' },
  { args: 'set --daily' },
  { args: '', click: 'Together' },
  { args: 'set --against expert' },
  { args: 'mines --level expert --seed seed' },
  { args: 'set --level easy --seed seed' },
  { args: 'replay lost' },
  { args: 'replay cards' },
  { args: '', click: 'Statistics' },
  { args: '', click: 'Settings' },
];

describe.each(SEEDS)('seed %i', (seed) => {
  test('random input on every screen ends in a clean exit and a sound history', async () => {
    const club = await startClub();
    const { url } = club;
    const healthy = club.meddle;
    const joined = await homeWith(PAST_GAMES);
    await joinAs('Ana', joined, url);
    const fenced = { env: { ONLY_ORIGIN: new URL(url).origin }, nodeFlags: ['--import', FENCE] };

    for (const { args, click = '' } of STARTS) {
      // A copy, since the run before may have left the leaderboard.
      const home = copyOf(joined);
      club.meddle = healthy;
      const terminal = new Terminal(args.split(' ').filter(Boolean), { ...fenced, home });
      const monkey = new TerminalMonkey(terminal, chanceFrom(seed, args, click));
      await expect.poll(() => monkey.isPlaying && /\w/.test(terminal.text)).toBe(true);
      if (click) await terminal.clickOn(click);
      makeUnreliable(club, chanceFrom(seed, 'server'));
      for (let burst = 0; burst < BURSTS && monkey.isPlaying; burst++) await monkey.burst();
      await monkey.quit();

      const exit = await terminal.exited();
      expect(exit, `${args}${click}: ${terminal.output.slice(-1500)}`).toMatchObject({ code: 0 });
      expect(terminal.modes).toEqual(RESTORED);
      expect(await recordsIn(home)).toEqual(expect.arrayContaining(PAST_GAMES));
    }
  });
});
