import type { GameRequest } from '../../core/game-definition.ts';
import { amount, choice, type Setting, toggle, type ValuesOf } from '../../core/setting.ts';
import { KEY_LAYOUT_IDS } from './key-layouts.ts';
import {
  checkLevelId,
  optionsWith,
  type SetOptions,
  STANDARD_HINTS,
  STANDARD_LIMITS,
  STANDARD_PENALTY_SECONDS,
} from './levels.ts';
import type { SetTypes } from './types.ts';

function limit(label: string, seconds: number): Setting<number> {
  const help = 'The time to find each set on this level. A variant scales it.';
  return amount(label, seconds, { min: 1, max: 600, unit: 's' }, help);
}

export const SET_SETTINGS = {
  'set.hints': amount(
    'Hints a game',
    STANDARD_HINTS,
    { min: 0, max: 99 },
    'Each hint picks one card of a set.',
  ),
  'set.penalty': amount(
    'Wrong-set penalty',
    STANDARD_PENALTY_SECONDS,
    { min: 0, max: 60, unit: 's' },
    'Added to your time for each wrong set.',
  ),
  'set.easyLimit': limit('Easy limit', STANDARD_LIMITS.easy),
  'set.mediumLimit': limit('Medium limit', STANDARD_LIMITS.medium),
  'set.hardLimit': limit('Hard limit', STANDARD_LIMITS.hard),
  'set.autoDeal': toggle(
    'Automatic dealing',
    false,
    'Deal three more whenever the table has no set.',
  ),
  'set.keyLayout': choice(
    'Key layout',
    'qwerty',
    KEY_LAYOUT_IDS,
    'Your keyboard, so that the card keys form a block.',
  ),
  'set.keyLabels': toggle('Key labels', true, 'Show its key on each card.'),
};

export type SetSettings = ValuesOf<typeof SET_SETTINGS>;

export function setOptions(request: GameRequest<SetTypes>, settings: SetSettings): SetOptions {
  const { level, variant } = checkLevelId(request.level);
  const chosen = {
    hints: settings['set.hints'],
    penalty: settings['set.penalty'],
    limits: {
      easy: settings['set.easyLimit'],
      medium: settings['set.mediumLimit'],
      hard: settings['set.hardLimit'],
    },
    autoDeal: settings['set.autoDeal'],
  };
  return optionsWith(chosen, level, variant);
}
