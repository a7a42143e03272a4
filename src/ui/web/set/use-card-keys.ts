import { cardKeys, KEY_LAYOUT_IDS } from '../../../games/set/key-layouts.ts';
import { commandFor } from '../../shared/keys.ts';
import { SET_KEYS } from '../../shared/set/keys.ts';
import { useLoaded } from '../hooks.ts';
import type { KeyPress } from '../keyboard.ts';
import { settings } from '../state.ts';

const POSITIONS = cardKeys('qwerty');

/** The first three columns tell layouts apart, and no layout has a command among them. */
const TELLING_KEYS = 9;

const isCommandLetter = (key: string) => /^[a-z]$/.test(key) && !!commandFor(SET_KEYS, key);

/** The key of each place on the table, and the place that a press means, or -1. */
export function useCardKeys() {
  const printed = useLoaded(keysAsPrinted) ?? POSITIONS;
  const chosen = settings.value['set.keyLayout'];
  const layout = chosen === 'qwerty' ? layoutToStepAround(printed) : chosen;
  const keys = layout ? cardKeys(layout) : printed;
  const placeOf = ({ key, position }: KeyPress): number => {
    const [byLabel, byPosition] = [keys.indexOf(key), POSITIONS.indexOf(position)];
    const goesByLabel = (layout && byLabel >= 0) || isCommandLetter(key) || byPosition < 0;
    return goesByLabel ? byLabel : byPosition;
  };
  return { keys, placeOf };
}

/** Dvorak and Colemak have P among the cards' positions, so their own rows of keys pass over it. */
function layoutToStepAround(printed: string[]) {
  if (!printed.some(isCommandLetter)) return undefined;
  const telling = (keys: string[]) => keys.slice(0, TELLING_KEYS).join('');
  return KEY_LAYOUT_IDS.find((layout) => telling(cardKeys(layout)) === telling(printed));
}

interface LayoutReader {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** What is printed on the card keys of this keyboard, in browsers that can tell. */
async function keysAsPrinted(): Promise<string[]> {
  const map = await (navigator as LayoutReader).keyboard?.getLayoutMap().catch(() => undefined);
  return POSITIONS.map((key) => map?.get(`Key${key.toUpperCase()}`) ?? key);
}
