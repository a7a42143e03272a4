import { InvalidArgumentError, Option } from 'commander';
import { listed } from '../core/words.ts';
import { definitionOf, GAME_IDS } from '../games/registry.ts';

/** A word of a flag, however it was typed. */
export const lowerCase = (typed: string) => typed.trim().toLowerCase();

/** A flag that takes one of a few words, in any case. */
export function choiceOption(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, `${help}: ${listed(choices, 'or')}`).argParser((typed) => {
    const word = lowerCase(typed);
    if (!choices.includes(word)) throw new InvalidArgumentError(`Use ${listed(choices, 'or')}.`);
    return word;
  });
}

export function wholeNumberOption(flags: string, help: string, least: number, most = 1e9): Option {
  return new Option(flags, help).argParser((typed) => {
    const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  });
}

export function hostOption(help: string): Option {
  return new Option('--host <address>', help).argParser((typed) => {
    const host = typed.trim().replace(/^\[(.*)\]$/, '$1');
    // To Node, an empty address means everywhere.
    if (/^[\w.:%-]+$/.test(host)) return host;
    throw new InvalidArgumentError('Use an address such as 0.0.0.0.');
  });
}

/** It takes the variants of every game. */
export function variantOption(help: string): Option {
  const variants = GAME_IDS.flatMap((game) => definitionOf(game).variants?.list ?? []);
  const ids = variants.map(({ id }) => id);
  return choiceOption('--variant <variant>', help, ids);
}

/** It takes the ranked deals of every game. */
export function dealOption(help: string): Option {
  const deals = GAME_IDS.flatMap((game) => definitionOf(game).ranked.deals);
  return choiceOption('--deal <kind>', help, deals);
}

export const seedOption = () => new Option('--seed <text>', 'the same seed gives the same deal');

export const promptOption = () =>
  new Option('--prompt', 'play a line at a time, for screen readers and pipes');

export const databaseOption = () =>
  new Option('--database <file|url>', 'a SQLite file, or postgres://...').env('DATABASE_URL');
