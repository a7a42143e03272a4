import type { RankingRules } from '../../core/game-definition.ts';
import { type Card, type Feature, featureOf, packOf } from './cards.ts';
import { dealSet } from './dealer.ts';
import { checkLevelId, houseRules, standardOptions } from './levels.ts';
import { setAction, setView } from './schema.ts';
import type { SetTypes } from './types.ts';
import { variantOf } from './variants/variants.ts';

const FASTEST_SET_MS = 400;

export const setRanking: RankingRules<SetTypes> = {
  moves: ['pick', 'claim', 'turn', 'more', 'hint'],
  actionSchema: setAction,
  viewSchema: setView,

  standardOptions(id) {
    const { level, variant } = checkLevelId(id);
    return standardOptions(level, variant);
  },
  deal: ({ level, variant }, random) => dealSet(level, random, variant),
  forbids: () => undefined,

  foresee(view, action) {
    if (action.type !== 'pick') return view;
    // A whole group stays lit until it is judged, or until the next pick.
    const picked = view.selected.length < variantOf(view).group.size ? view.selected : [];
    const others = picked.filter((card) => card !== action.card);
    return { ...view, selected: others.length < picked.length ? others : [...picked, action.card] };
  },

  objection({ options }) {
    const changes = houseRules(options);
    return changes ? `its rules are not the standard ones (${changes})` : undefined;
  },

  isSuperhuman: (_, { sets }, timeMs) => timeMs < sets * FASTEST_SET_MS,

  // The variant is left out, since a deck that one has shown is known for all that share it.
  fingerprint({ level }, { cards }) {
    if (level === 'puzzle') return cards.toSorted((a, b) => a - b).join();
    // Swapping features, or the values of one, leaves the same sets in the same places.
    return packOf(cards[0])
      .features.map((feature) => patternOf(cards, feature))
      .sort()
      .join();
  },
};

/** One feature through a deck, with its values numbered in the order that they first come. */
function patternOf(cards: Card[], feature: Feature): string {
  const values = cards.map((card) => featureOf(card, feature));
  const order = [...new Set(values)];
  return values.map((value) => order.indexOf(value)).join('');
}
