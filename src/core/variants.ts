// A variant's levels are levels like any other, with ids such as `ultra_easy`. So saves, statistics,
// rankings and addresses keep variants apart with no more said. The usual variant's ids are bare.

export interface GameVariant {
  id: string;
  tagline: string;
  /** The heading that it is offered under. */
  difficulty: string;
  /** The ids of its levels. */
  levels: readonly string[];
  howToPlay: readonly string[];
}

export interface Variants {
  /** What JSON calls the variant. */
  key: string;
  usual: string;
  /** In the order of the menus, the usual one too. */
  list: readonly GameVariant[];
}

export function levelId(level: string, variant: string | undefined): string {
  return variant ? `${variant}_${level}` : level;
}

export function splitLevel(id: string): { level: string; variant?: string } {
  const at = id.indexOf('_');
  return at < 0 ? { level: id } : { level: id.slice(at + 1), variant: id.slice(0, at) };
}
