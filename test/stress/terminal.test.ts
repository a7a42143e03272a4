import { describe, expect, test } from 'vitest';
import { startClub } from '../online/club.ts';
import { freshHome } from '../support/command.ts';
import { KEY, Terminal, type TerminalOptions } from '../support/terminal.ts';
import { makeUnreliable } from './ailments.ts';
import { type Chance, chanceFrom, SEEDS } from './chance.ts';
import { copyOf, homeWith, joinAs, PAST_GAMES, recordsIn } from './homes.ts';
import { fencedTo, PRACTICE, roomUnderWay, type Start, VARIANTS } from './starts.ts';
import { TerminalMonkey } from './terminal-monkey.ts';

const BURSTS = { few: 4, many: 12 };
const RESTORED = { alternateScreen: false, cursor: true, mouse: false, sgrMouse: false };

/** Some are reached by a click on the home screen. */
const SCREENS: (Start & { click?: string })[] = [
  { args: 'mines --level easy --refereed', shows: /Flags left/ },
  { args: 'set --daily', shows: /Daily.*Hints/ },
  { args: 'mines --level expert --seed seed', shows: /Flags left/ },
  { args: 'replay lost', shows: /move \d+/ },
  { args: 'replay cards', shows: /move \d+/ },
  { args: 'analyze', shows: /Analysis board/ },
  { args: '', click: 'Together', shows: /New room/ },
  { args: '', click: 'Progress', shows: /Played/ },
  { args: '', click: 'Settings', shows: /default/ },
];

const open = (args: string, options: TerminalOptions) =>
  new Terminal(args.split(' ').filter(Boolean), options);

async function expectToSurvive(terminal: Terminal, chance: Chance, bursts: number) {
  const monkey = new TerminalMonkey(terminal, chance);
  for (let burst = 0; burst < bursts && monkey.isPlaying; burst++) await monkey.burst();
  await monkey.quit();
  expect(await terminal.exited(), terminal.output.slice(-1500)).toMatchObject({ code: 0 });
  expect(terminal.modes).toEqual(RESTORED);
}

describe.each(SEEDS)(
  'with seed %i, random input ends in a clean exit and a sound history',
  (seed) => {
    test('on every screen, with a leaderboard that is unreliable', async () => {
      const club = await startClub();
      const healthy = club.meddle;
      const joined = await homeWith(PAST_GAMES);
      await joinAs('Ana', joined, club.url);

      for (const { args, click = '', shows } of SCREENS) {
        // A copy, since the run before may have left the leaderboard.
        const home = copyOf(joined);
        club.meddle = healthy;
        const terminal = open(args, { ...fencedTo(club.url), home });
        if (click) await terminal.clickOn(click);
        await terminal.waitFor(shows);
        makeUnreliable(club, chanceFrom(seed, 'server'));
        await expectToSurvive(terminal, chanceFrom(seed, args, click), BURSTS.many);
        expect(await recordsIn(home)).toEqual(expect.arrayContaining(PAST_GAMES));
      }
    });

    test('in lessons, drills and a sprint', async () => {
      const home = await homeWith(PAST_GAMES);
      for (const { args, shows } of PRACTICE) {
        const terminal = open(args, { ...fencedTo(), home });
        await terminal.waitFor(shows);
        await expectToSurvive(terminal, chanceFrom(seed, args), BURSTS.many);
      }
      expect(await recordsIn(home)).toEqual(expect.arrayContaining(PAST_GAMES));
    });

    test('in every variant', async () => {
      const home = freshHome();
      for (const { args, shows } of VARIANTS) {
        const terminal = open(args, { ...fencedTo(), home });
        await terminal.waitFor(shows);
        terminal.type(KEY.enter);
        await terminal.waitFor('Deck');
        await expectToSurvive(terminal, chanceFrom(seed, args), BURSTS.few);
      }
      await recordsIn(home);
    });

    test.each([{ game: 'set' }, { game: 'mines', level: 'medium' }])(
      'in a room of $game',
      async (settings) => {
        const { url, args } = await roomUnderWay(settings);
        const home = freshHome();
        const terminal = open(args, { ...fencedTo(url), home });
        await terminal.waitFor('give up');
        await expectToSurvive(terminal, chanceFrom(seed, settings.game), BURSTS.many);
        await recordsIn(home);
      },
    );
  },
);
