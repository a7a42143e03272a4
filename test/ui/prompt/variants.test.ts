import { expect, test } from 'vitest';
import { variantOf } from '../../../src/games/set/variants/variants.ts';
import { converse, freshHome, run } from '../../support/command.ts';
import { seededSet } from '../../support/seeded.ts';

const cardLines = (text: string) => text.match(/^ ?\d+\. .*$/gm);
const jsonOf = async (home: string, ...args: string[]) =>
  JSON.parse((await run([...args, '--json'], { home })).stdout);

function lineFor(variant, { table, chain, cards }) {
  const keepsGaps = variantOf({ variant }).isFaceDown;
  const listed = [...chain, ...table].filter((card) => keepsGaps || card !== null);
  return cards?.map((card) => listed.indexOf(card) + 1).join(' ') ?? '+';
}

/** Between them they have all that the prompt lists or reads differently. */
const UNLIKE = ['quad-junior', 'ultra-chain', 'mega', 'memory', 'ghost'] as const;

test.each(UNLIKE)('%s is introduced, won and reviewed', async (variant) => {
  const { args, turns } = seededSet('easy', variant);
  const input = [...turns.map((turn) => lineFor(variant, turn)), 'review', 'n\n'].join('\n');
  const { stdout, stderr } = await run(args, { input });
  expect(stderr).toBe('');
  expect(stdout).toMatch(/^Every card has.*For example.*You win.*at a median of/s);
});

test('a variant is saved, continued and listed by its name, and introduced only once', async () => {
  const home = freshHome();
  const { args, turns } = seededSet('untimed', 'chain');
  await run(args, { home, input: `${lineFor('chain', turns[0])}\n` });
  const { stdout } = await run(['--prompt'], { home, input: 'c\n\ngive up\n' });
  expect(stdout).toContain('Set, Chain, Untimed');
  expect(cardLines(stdout.split('Deck:')[0]).filter((line) => line.endsWith(' *'))).toHaveLength(3);

  const named = { level: 'untimed', setVariant: 'chain' };
  expect(await jsonOf(home, 'history')).toMatchObject({ ...named, variant: '' });
  expect(await jsonOf(home, 'stats')).toMatchObject([named]);
  expect(await jsonOf(home, 'review', 'last')).toMatchObject(named);
  expect((await run(['history', '--csv'], { home })).stdout).toMatch(/,setVariant,.*\n.*,chain,/);
  expect((await run(args, { home })).stdout).not.toContain('For example');
});

test("a variant is one step from Set's menu, and a level that it lacks is refused", async () => {
  const { stdout } = await run(['set'], { input: 'v\nmega\n1\n' });
  expect(stdout).toMatch(/^16\. \w+ \w+ \w+ \w+ (plain|framed|dotted)$/m);
  const refused = await run(['set', '--variant', 'mega', '--level', 'puzzle']);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('level of mega') });
});

test('memory lists no face-down card, and tells once of those that turn back', async () => {
  const game = await converse(seededSet('untimed', 'memory').args);
  const faceUp = (text: string) => cardLines(text).filter((line) => !line.endsWith('. ?'));
  expect([cardLines(game.opening).length, faceUp(game.opening)]).toEqual([21, []]);
  expect(faceUp(await game.answer('5'))).toEqual([expect.stringMatching(/^ 5\. /)]);
  const missed = await game.answer('1 2 3');
  expect([faceUp(missed), missed]).toEqual([
    [],
    expect.stringMatching(/Turned back: 1 was .*Not a set/s),
  ]);
});
