import { InvalidArgumentError, Option } from 'commander';
import { listed } from '../core/words.ts';

/** A flag that takes one of a few words, in any case. */
export function choiceOption(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, `${help}: ${listed(choices, 'or')}`).argParser((typed) => {
    const word = typed.trim().toLowerCase();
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

export const seedOption = () => new Option('--seed <text>', 'the same seed gives the same deal');

export const promptOption = () =>
  new Option('--prompt', 'play a line at a time, for screen readers and pipes');

export const databaseOption = () =>
  new Option('--database <file|url>', 'a SQLite file, or postgres://...').env('DATABASE_URL');
