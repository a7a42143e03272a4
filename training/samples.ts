import { type AutoplayRun, beginUndying } from '../src/games/mines/autoplay/play.ts';
import type { UndyingGame } from '../src/games/mines/autoplay/undying-game.ts';
import {
  type Guesser,
  goodGuesses,
  SHORTLIST,
  uncorrectedGuess,
} from '../src/games/mines/guess/best-guess.ts';
import type { Guess } from '../src/games/mines/guess/look-ahead.ts';
import { MINES_LEVELS } from '../src/games/mines/levels.ts';
import { type Counted, solve } from '../src/games/mines/solver/odds.ts';
import { TILE } from '../src/games/mines/types.ts';
import type { Sample } from './fit.ts';

const EXPERT = { board: MINES_LEVELS.expert, deal: 'safe' } as const;

/** Mostly Expert, with enough of other boards that they are no surprise. */
const KINDS: Omit<AutoplayRun, 'seed'>[] = [
  ...Array.from({ length: 7 }, () => EXPERT),
  { ...EXPERT, deal: 'opening' },
  { board: MINES_LEVELS.intermediate, deal: 'safe' },
  { board: MINES_LEVELS.beginner, deal: 'safe' },
];

/** About the chance of a win at a guess. It turns a difference of chances into one of logarithms. */
const USUAL_WIN_CHANCE = 0.55;

const decoder = new TextDecoder('latin1');

function keyOf({ knowledge }: Counted): string {
  return decoder.decode(knowledge.status) + decoder.decode(knowledge.need);
}

/** Plays one game with no correction, and then plays out every guess that was on a shortlist. */
export function samplesOf(seed: string, number: number): Sample[] {
  const game = beginUndying({ ...KINDS[number % KINDS.length], seed }, number);
  const choices: { before: UndyingGame; weight: number; guesses: Guess[] }[] = [];
  // Different guesses soon lead to the same positions, which need only be thought about once.
  const known = new Map<string, Guess | undefined>();
  const remembering: Guesser = (position) => {
    const key = keyOf(position);
    if (!known.has(key)) known.set(key, uncorrectedGuess(position));
    return known.get(key);
  };

  const score = game.playOut((position) => {
    const guesses = goodGuesses(position, SHORTLIST);
    if (guesses.length > 1) choices.push({ before: game.branch(), weight: game.weight, guesses });
    known.set(keyOf(position), guesses[0]);
    return guesses[0];
  });

  return choices.map(({ before, weight, guesses }) => {
    const rivalChances = guesses.slice(1).map(({ cell }) => {
      const branch = before.branch();
      branch.open([cell]);
      return branch.playOut(remembering);
    });
    return sampleOf(weight, guesses, [score / weight, ...rivalChances]);
  });
}

/** Single precision is enough, and halves the memory. */
function sampleOf(weight: number, guesses: Guess[], winChances: number[]): Sample {
  const inputs = guesses.flatMap((guess) => guess.inputs ?? []);
  const expected = Float32Array.from(inputs, ({ behindBest }) => behindBest);
  return {
    weight: Math.fround(weight),
    inputs: Float32Array.from(inputs.flatMap(Object.values)),
    errors: Array.from(
      Float32Array.from(winChances),
      (chance, guess) => chance / USUAL_WIN_CHANCE - expected[guess],
    ),
  };
}

/** The names of the inputs, in the order that a sample holds them. */
export function inputNames(): string[] {
  const { width, height, mines } = EXPERT.board;
  const tiles = '1'.padEnd(width * height, TILE.covered);
  const [guess] = goodGuesses(solve({ width, height, mines, tiles }), SHORTLIST);
  return Object.keys(guess.inputs ?? {});
}
