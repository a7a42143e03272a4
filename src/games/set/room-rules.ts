import type { Ms } from '../../core/game.ts';
import { ratio } from '../../core/numbers.ts';
import { InputError } from '../../core/result.ts';
import type { RoomRules } from '../../core/room/rules.ts';
import { readAction } from '../../core/schema.ts';
import { decimal, percent } from '../../core/words.ts';
import { setComputer } from './computer.ts';
import { dealSet } from './dealer.ts';
import { checkLevel, standardOptions } from './levels.ts';
import { setRules } from './rules.ts';
import { setAction } from './schema.ts';
import { wasFound } from './table.ts';
import type { SetState, SetTypes } from './types.ts';
import { cardsIn, keepsChain } from './variants/finds.ts';
import { type Group, isGroup } from './variants/groups.ts';
import { USUAL_VARIANT, variantOf } from './variants/variants.ts';

/** For this long after a find, a claim may have been meant for the chain before it. */
const CHAIN_GRACE_MS = 3000;

const CALL_MS = { base: 2000, card: 1000 };

export const setRoomRules: RoomRules<SetTypes> = {
  game: setRules,
  isCooperative: false,
  usualVariant: USUAL_VARIANT,

  options(settings) {
    const { level, variant } = checkLevel(settings.level, settings.variant);
    if (settings.mode === 'shared' && variantOf({ variant }).isFaceDown) {
      throw new InputError(
        `In ${variant} Set cards are turned one at a time, so a table cannot be shared. Race instead.`,
      );
    }
    return { ...standardOptions(level, variant), hints: 0, autoDeal: level !== 'puzzle' };
  },

  deal: ({ level, variant }, random) => dealSet(level, random, variant),

  readAction: (action) => readAction(setAction, action),

  forbids(state, move, mode, atMs) {
    if (move.type === 'hint') return 'no-help';
    if (mode === 'race') return undefined;
    if (move.type === 'pick') return 'claims-only';
    return move.type === 'claim' && cameTooLate(state, move.cards, atMs) ? 'taken' : undefined;
  },

  copy: (state) => ({
    ...state,
    deck: [...state.deck],
    table: [...state.table],
    found: [...state.found],
    selected: [...state.selected],
  }),

  view: setRules.view,

  scoring: (options) => ({
    goal: options.level === 'puzzle' ? variantOf(options).puzzle : undefined,
    penaltyMs: options.penaltyMs,
    scoreOf: ({ found }) => found.length,
  }),

  effect({ event }) {
    if (event?.type !== 'found' && event?.type !== 'wrong') return {};
    return { claim: { type: event.type, cards: event.cards }, isMistake: event.type === 'wrong' };
  },

  figures: ({ score, mistakes, timeMs }) => [
    { label: 'Sets a minute', value: decimal(ratio(score, timeMs / 60_000), 1) },
    { label: 'Accuracy', value: percent(ratio(score, score + mistakes)) },
  ],

  computer: setComputer,

  callMs: (options) => CALL_MS.base + CALL_MS.card * variantOf(options).group.size,
};

/** Whether a claim failed only because someone else's came first. */
function cameTooLate(state: SetState, cards: Group, atMs: Ms): boolean {
  const variant = variantOf(state.options);
  const inPlay = cardsIn(state);
  const gone = cards.filter((card) => !inPlay.includes(card));
  if (gone.length > 0) {
    return gone.every((card) => state.found.some((find) => find.cards.includes(card)));
  }
  if (wasFound(state, cards)) return true;
  const last = state.found.at(-1);
  if (!last || atMs - last.atMs > CHAIN_GRACE_MS || cards.length !== variant.group.size)
    return false;
  return !keepsChain(variant, state, cards) && isGroup(variant.group, cards);
}
