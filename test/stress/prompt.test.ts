import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { type CommandOptions, freshHome, run } from '../support/command.ts';
import { type Chance, chanceFrom, SEEDS } from './chance.ts';
import { homeWith, PAST_GAMES, recordsIn } from './homes.ts';
import { fencedTo, PRACTICE, roomUnderWay, type Start, VARIANTS } from './starts.ts';

const LINES = 80;

/** No "q", "n" or "leave", which would end most runs early. */
const WORDS = [
  ...['', '', 'y', 'y', 'h', 'o', '+', '?', 'p', 'r', 'b', 'e', 'm', 's', 't', 'w', 'v'],
  ...['give up', 'review', 'watch', 'home', 'yes', 'scores', 'log', 'link', 'qr'],
];
const NOISE = [
  '山',
  '👩‍👧',
  '\0',
  '\x1b[A',
  '-1',
  '1e9',
  '2.5',
  '１２',
  '9'.repeat(400),
  '__proto__',
];

const MENUS: Start[] = [
  { args: '--prompt', shows: /Minesweeper.*Together/s },
  { args: 'mines --level small --seed seed', shows: /Flags left/ },
  { args: 'set --level puzzle --seed seed', shows: /Hints/ },
  { args: 'replay lost', shows: /move 0 of/ },
];

function randomLine({ between, pick }: Chance): string {
  const roll = between(1, 100);
  if (roll <= 30) return pick(WORDS);
  if (roll <= 35) return pick(NOISE);
  if (roll <= 65) return `${pick(['', '', 'f', 'c'])}${between(1, pick([4, 30]))}`;
  const cards = range(pick([3, 3, 4, 6])).map(() => between(1, 12));
  return cards.join(' ');
}

describe.each(SEEDS)(
  'with seed %i, random lines end in a clean exit and a sound history',
  (seed) => {
    async function expectToSurvive({ args, shows }: Start, name: string, options: CommandOptions) {
      const chance = chanceFrom(seed, name);
      const lines = range(LINES).map(() => randomLine(chance));
      const input = lines.join('\n');
      const { code, stdout, stderr } = await run(args.split(' '), { ...options, input });
      expect(code, `${args}: ${stderr}`).toBe(0);
      expect(stdout).toMatch(shows);
      expect(stdout).not.toMatch(/undefined|NaN|\[object /);
    }

    test.each([
      { where: 'in menus, games and a replay', starts: MENUS },
      { where: 'in lessons, drills and a sprint', starts: PRACTICE },
      { where: 'in every variant', starts: VARIANTS },
    ])('$where', async ({ starts }) => {
      const home = await homeWith(PAST_GAMES);
      for (const start of starts) await expectToSurvive(start, start.args, { ...fencedTo(), home });
      expect(await recordsIn(home)).toEqual(expect.arrayContaining(PAST_GAMES));
    });

    test.each([{ game: 'set' }, { game: 'mines', level: 'medium' }])(
      'in a room of $game',
      async (settings) => {
        const { url, args } = await roomUnderWay(settings);
        const home = freshHome();
        await expectToSurvive({ args, shows: /Scores: .*Ben/ }, settings.game, {
          ...fencedTo(url),
          home,
        });
        await recordsIn(home);
      },
    );
  },
);
