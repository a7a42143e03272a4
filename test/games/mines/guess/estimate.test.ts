import { expect, test } from 'vitest';
import { leastBy, meanInterval, range, sum } from '../../../../src/core/numbers.ts';
import { estimateBot } from '../../../../src/games/mines/autoplay/bot.ts';
import { mend } from '../../../../src/games/mines/autoplay/mend.ts';
import { autoplay, beginUndying } from '../../../../src/games/mines/autoplay/play.ts';
import { autoPlayer } from '../../../../src/games/mines/autoplay/player.ts';
import { bestGuess, chooseCells } from '../../../../src/games/mines/guess/best-guess.ts';
import { tiled } from '../../../../src/games/mines/position.ts';
import { solve } from '../../../../src/games/mines/solver/odds.ts';
import { layoutsOf } from './perfect-play.ts';

/** Two ways of scoring the same deals agree if their difference is within 3.9 standard errors of none. */
function expectAgreement(first: number[], second: number[]) {
  const differences = first.map((score, game) => score - second[game]);
  const [low, high] = meanInterval(differences, [-1, 1]);
  expect(high - low).toBeLessThan(0.06);
  expect(Math.abs(sum(differences) / first.length)).toBeLessThan(high - low);
}

const leastRisky = ({ odds: { probabilities } }) => ({
  cell: leastBy([...probabilities.keys()], (cell) => probabilities[cell] ?? 1),
});

// Our own player searches a dense little board to its end, which is too slow for so many games.
test.each([
  [{ width: 4, height: 2, mines: 3 }, 'safe', bestGuess],
  [{ width: 8, height: 8, mines: 10 }, 'safe', bestGuess],
  [{ width: 8, height: 6, mines: 13 }, 'opening', leastRisky],
] as const)('the estimate agrees with plain play on %o, %s', (board, deal, guesser) => {
  const run = { board, deal, seed: 'test' };
  const games = range(1200);
  const estimates = games.map((game) => beginUndying(run, game).playOut(guesser));
  expect(estimates.filter((score) => score > 0 && score < 1).length).toBeGreaterThan(400);
  expectAgreement(
    estimates,
    games.map((game) => Number(autoplay(run, game, autoPlayer(board, guesser)).won)),
  );
});

test('it agrees too for a reckless bot, whose layouts are mended again and again', async () => {
  const run = { board: { width: 5, height: 4, mines: 2 }, deal: 'safe', seed: 'test' } as const;
  const lastCovered = ({ tiles }) => [tiles.lastIndexOf('.')];
  const games = range(3000);
  const estimates = await Promise.all(games.map((game) => estimateBot(run, game, lastCovered)));
  const wins = games.map((game) => Number(autoplay(run, game, lastCovered).won));
  expect(sum(wins)).toBeGreaterThan(150);
  expectAgreement(estimates, wins);
});

test('a bot that plays as we do is never lost, and keeps a weight', async () => {
  const run = { board: { width: 9, height: 9, mines: 20 }, deal: 'safe', seed: 'test' } as const;
  for (const game of range(20))
    expect(await estimateBot(run, game, chooseCells)).toBeGreaterThan(0);
});

test('mending gives every layout in which the guess is safe equally often', () => {
  const position = tiled({ width: 5, height: 2, mines: 3, rows: ['1.2..', '.....'] });
  const guess = 1;
  const layouts = layoutsOf(position);
  const fatal = layouts.filter((mines) => mines.includes(guess));
  const safe = layouts.filter((mines) => !mines.includes(guess));
  const counted = solve(position);
  const tries = 6000;
  const seen = new Map<string, number>();
  for (const attempt of range(tries)) {
    const mines = fatal[attempt % fatal.length];
    const isMine = Uint8Array.from(position.tiles, (_, cell) => Number(mines.includes(cell)));
    mend(counted, isMine, guess, `test ${attempt}`);
    const mended = `${range(isMine.length).filter((cell) => isMine[cell])}`;
    seen.set(mended, (seen.get(mended) ?? 0) + 1);
  }
  expect([...seen.keys()].sort()).toEqual(safe.map(String).sort());
  const expected = tries / safe.length;
  for (const times of seen.values())
    expect(Math.abs(times - expected)).toBeLessThan(4 * Math.sqrt(expected));
});

test('the interval of a mean narrows with more values, and a few alike give no certainty', () => {
  const values = range(10_000).map((index) => (index % 2 === 0 ? 0.2 : 0.6));
  expect(meanInterval(values, [0, 1])).toEqual([
    expect.closeTo(0.3961, 4),
    expect.closeTo(0.4039, 4),
  ]);
  expect(meanInterval([1, 1, 1], [0, 1])).toEqual([expect.closeTo(0.35, 2), 1]);
});
