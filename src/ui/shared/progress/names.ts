import { sum } from '../../../core/numbers.ts';
import { counted } from '../../../core/words.ts';
import type { PlayerName } from '../../../history/own-games.ts';

export const WHOSE_GAMES = 'Which of these names are yours?';
export const NAMES_HELP =
  "Games under your names count in your statistics, bests and drills, and are never uploaded. Other people's games can be watched, and count for nothing.";
export const NO_NAMES = "You have imported no other program's games.";

export const shownName = (name: string) => name || '(no name)';

export function describeName({ games, isOwn }: PlayerName): string {
  return `${counted(games, 'game')}, ${isOwn ? 'yours' : "someone else's"}`;
}

export function describeOwn(names: PlayerName[]): string {
  return `Counted as yours: ${counted(sum(names.map(({ games }) => games)), 'game')}.`;
}
