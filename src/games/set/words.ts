import type { Measures } from '../../core/measures.ts';
import type { Figure } from '../../core/words.ts';
import { inWords } from './card-words.ts';
import type { SetOptions } from './levels.ts';
import type { SetView } from './types.ts';
import { type Variant, variantOf } from './variants/variants.ts';

/** "a set", "an ultra" */
export function aGroup({ group: { name } }: Variant): string {
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
}

export function describeLevel(options: SetOptions): string {
  const { group, table, puzzle = 0 } = variantOf(options);
  const { level, limitMs } = options;
  if (level === 'puzzle') return `${inWords(puzzle)} ${group.name}s in ${inWords(table)} cards`;
  return limitMs ? `${limitMs / 1000} s for each ${group.name}` : 'the whole deck, no limit';
}

export function counters(view: SetView, { level }: SetOptions): Figure[] {
  const goal = level === 'puzzle' ? ` of ${variantOf(view).puzzle}` : '';
  return [
    { label: 'Deck', value: `${view.deckSize}` },
    { label: 'Sets', value: `${view.found.length}${goal}` },
    { label: 'Hints', value: `${view.hintsLeft}` },
  ];
}

export function setFigures({ sets, wrong }: Measures): Figure[] {
  return [
    { label: 'Sets found', value: `${sets}` },
    { label: 'Wrong sets', value: `${wrong}` },
  ];
}
