import {
  cardKeys,
  chainKeys,
  KEY_LAYOUT_IDS,
  type KeyLayout,
} from '../../../games/set/key-layouts.ts';
import { commandFor } from '../../shared/keys.ts';
import { SET_KEYS } from '../../shared/set/keys.ts';
import { useLoaded } from '../hooks.ts';
import type { KeyPress } from '../keyboard.ts';
import { settings } from '../state.ts';

/** Where a card lies in a view. */
export interface Spot {
  row: 'table' | 'chain';
  index: number;
}

export type SpotKeys = Record<Spot['row'], string[]>;

const keysOf = (layout: KeyLayout) => [...chainKeys(layout), ...cardKeys(layout)];

const QWERTY = keysOf('qwerty');
const CHAIN_KEYS = chainKeys('qwerty').length;

/** The browser's names for the keys of the block that are no letter or digit. */
const CODES: Partial<Record<string, string>> = {
  '[': 'BracketLeft',
  ';': 'Semicolon',
  "'": 'Quote',
};
const POSITIONS = QWERTY.map((key) => CODES[key]?.toLowerCase() ?? key);

/** The first three columns tell layouts apart, and no layout has a command among them. */
const TELLING_KEYS = 9;

const isCommandLetter = (key: string) => /^[a-z]$/.test(key) && !!commandFor(SET_KEYS, key);

/** The key of each card on a table of so many places, and the spot that a press means. */
export function useCardKeys(places: number) {
  const printed = useLoaded(keysAsPrinted) ?? QWERTY;
  const chosen = settings.value['set.keyLayout'];
  const layout = chosen === 'qwerty' ? layoutToStepAround(printed) : chosen;
  const all = (layout ? keysOf(layout) : printed).slice(0, CHAIN_KEYS + places);
  const positions = POSITIONS.slice(0, all.length);
  const spotOf = ({ key, position, shift }: KeyPress): Spot => {
    const [byLabel, byPosition] = [all.indexOf(key), positions.indexOf(position)];
    // The last keys of a very large table are typed with Shift, on the first ones' positions.
    const isLabelled = byLabel >= 0 && (layout || (shift && !/[\p{L}\d]/u.test(key)));
    const index = isLabelled || isCommandLetter(key) || byPosition < 0 ? byLabel : byPosition;
    return index < CHAIN_KEYS
      ? { row: 'chain', index }
      : { row: 'table', index: index - CHAIN_KEYS };
  };
  const keys: SpotKeys = { chain: all.slice(0, CHAIN_KEYS), table: all.slice(CHAIN_KEYS) };
  return { keys, spotOf };
}

/** Dvorak and Colemak have P among the cards' positions, so their own rows of keys pass over it. */
function layoutToStepAround(printed: string[]) {
  if (!printed.some(isCommandLetter)) return undefined;
  const telling = (keys: string[]) => keys.slice(CHAIN_KEYS, CHAIN_KEYS + TELLING_KEYS).join('');
  return KEY_LAYOUT_IDS.find((layout) => telling(keysOf(layout)) === telling(printed));
}

interface LayoutReader {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** What is printed on the card keys of this keyboard, in browsers that can tell. */
async function keysAsPrinted(): Promise<string[]> {
  const map = await (navigator as LayoutReader).keyboard?.getLayoutMap().catch(() => undefined);
  return QWERTY.map((key) => {
    const printed = map?.get(CODES[key] ?? `Key${key.toUpperCase()}`) ?? key;
    // AZERTY has M where the semicolon is, and M deals.
    return CODES[key] && isCommandLetter(printed) ? key : printed;
  });
}
