import type { Command } from 'commander';
import { InputError } from '../core/result.ts';
import { definitionOf, GAME_IDS } from '../games/registry.ts';
import { levelIn } from '../games/variants.ts';
import { settingsFrom } from '../session/settings.ts';
import { choiceOption, dealOption, lowerCase } from './flags.ts';

export interface LevelFlags {
  game?: string;
  level?: string;
  variant?: string;
  deal?: string;
}

/** The flags that narrow a history down to some levels. */
export function withLevelFlags(command: Command): Command {
  return command
    .addOption(choiceOption('--game <game>', 'only this game', GAME_IDS))
    .option('--level <level>', 'only this level')
    .option('--variant <variant>', "the level's variant of Set")
    .addOption(dealOption('only this deal of Minesweeper'));
}

/** The part of a category that the flags give. Throws an InputError if no game has such a level. */
export function categoryAsked({ game, level, variant, deal }: LevelFlags) {
  if (level === undefined) {
    if (variant !== undefined) throw new InputError('Give a --level with --variant.');
    return { game, variant: deal };
  }
  let problem: unknown;
  for (const each of game ? [game] : GAME_IDS) {
    try {
      const { optionsFor, levelOf } = definitionOf(each);
      const id = levelIn(each, lowerCase(level), variant?.toLowerCase());
      const options = optionsFor({ game: each, level: id }, settingsFrom({}));
      return { game, level: levelOf(options), variant: deal };
    } catch (error) {
      problem ??= error;
    }
  }
  throw problem;
}
