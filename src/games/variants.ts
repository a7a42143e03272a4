import { InputError } from '../core/result.ts';
import { type GameVariant, levelId, splitLevel } from '../core/variants.ts';
import { listed } from '../core/words.ts';
import { definitionOf, isGameId } from './registry.ts';

/** A game's variants, but for its usual one. */
export function otherVariants(game: string): GameVariant[] {
  const { list = [], usual } = definitionOf(game).variants ?? {};
  return list.filter(({ id }) => id !== usual);
}

/** The levels and rules of a variant, or else of the usual game. */
export function variantOrUsual(
  game: string,
  id?: string,
): Pick<GameVariant, 'levels' | 'howToPlay' | 'tagline'> {
  return otherVariants(game).find((each) => each.id === id) ?? definitionOf(game);
}

/** The same levels without their variant, as in `easy`. */
export function bareLevels(game: string, variant?: string): string[] {
  return variantOrUsual(game, variant).levels.map((id) => splitLevel(id).level);
}

/** The bare level that is played when none is asked for. */
export function usualLevel(game: string, variant?: string): string {
  const { suggestedLevel } = definitionOf(game);
  const levels = bareLevels(game, variant);
  return levels.includes(suggestedLevel) ? suggestedLevel : levels[0];
}

/** The id of a level of a variant. Throws an InputError if the game has no such variant or level. */
export function levelIn(game: string, level: string, variant: string | undefined): string {
  const { title, variants } = definitionOf(game);
  if (variant === undefined || variant === variants?.usual) return level;
  if (!variants) throw new InputError(`${title} has no variants.`);
  const found = variants.list.find(({ id }) => id === variant);
  if (!found) {
    const ids = variants.list.map(({ id }) => id);
    throw new InputError(`The variant is ${listed(ids, 'or')}.`);
  }
  if (found.levels.includes(levelId(level, variant))) return levelId(level, variant);
  const levels = bareLevels(game, variant);
  throw new InputError(`The level of ${variant} is ${listed(levels, 'or')}.`);
}

/** A level as JSON gives it, with its variant apart. */
export function levelFields(game: string, id: string): Record<string, string> {
  const variants = isGameId(game) ? definitionOf(game).variants : undefined;
  if (!variants) return { level: id };
  const { level, variant = variants.usual } = splitLevel(id);
  return { level, [variants.key]: variant };
}
