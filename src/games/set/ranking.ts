import type { RankingRules } from '../../core/game-definition.ts';
import { type Card, FEATURES, type Feature, featureOf } from './cards.ts';
import { dealSet } from './dealer.ts';
import { houseRules, type SetLevel, standardOptions } from './levels.ts';
import { setAction, setView } from './schema.ts';
import type { SetTypes } from './types.ts';

const FASTEST_SET_MS = 400;

export const setRanking: RankingRules<SetTypes> = {
  moves: ['pick', 'claim', 'more', 'hint'],
  actionSchema: setAction,
  viewSchema: setView,

  standardOptions: (level) => standardOptions(level as SetLevel),
  deal: ({ level }, random) => dealSet(level, random),
  forbids: () => undefined,

  foresee(view, action) {
    if (action.type !== 'pick') return view;
    // Three picked cards stay lit until they are judged, or until the next pick.
    const picked = view.selected.length < 3 ? view.selected : [];
    const others = picked.filter((card) => card !== action.card);
    return { ...view, selected: others.length < picked.length ? others : [...picked, action.card] };
  },

  objection({ options }) {
    const changes = houseRules(options);
    return changes ? `its rules are not the standard ones (${changes})` : undefined;
  },

  isSuperhuman: (_, { sets }, timeMs) => timeMs < sets * FASTEST_SET_MS,

  fingerprint({ level }, { cards }) {
    if (level === 'puzzle') return cards.toSorted((a, b) => a - b).join();
    // Swapping features, or the values of one, leaves the same sets in the same places.
    return FEATURES.map((feature) => patternOf(cards, feature))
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
