import type { Ms } from '../../core/game.ts';
import { leastBy, range } from '../../core/numbers.ts';
import { draw, type Random } from '../../core/random.ts';
import type { Computer, Plan } from '../../core/room/rules.ts';
import type { Pace } from '../../core/room/types.ts';
import { type Card, differingIn, FACE_DOWN, packOf, sameCards } from './cards.ts';
import type { SetOptions } from './levels.ts';
import { beforeTurningBack } from './table.ts';
import type { SetTypes, SetView } from './types.ts';
import { findsIn } from './variants/finds.ts';
import { findGroups, type Group } from './variants/groups.ts';
import { type Variant, variantOf } from './variants/variants.ts';

/** The usual time to see one classic set in which three features differ. */
const SEEING_MS: Record<Pace, Ms> = { easy: 36_000, medium: 18_000, hard: 9000, expert: 4500 };

/** With face-down cards, the time to turn one, and how many it can keep in mind. */
const TURNING_MS: Record<Pace, Ms> = { easy: 2400, medium: 1700, hard: 1200, expert: 800 };
const REMEMBERED: Record<Pace, number> = { easy: 9, medium: 12, hard: 16, expert: 48 };

const PICKING_MS = 300;

export function setComputer(options: SetOptions, pace: Pace): Computer<SetTypes> {
  const variant = variantOf(options);
  return variant.isFaceDown ? remembering(variant, pace) : looking(variant, pace);
}

/** Each set on the table takes its own time to be seen, and the first seen is claimed. */
function looking(variant: Variant, pace: Pace): Computer<SetTypes> {
  let view: SetView;
  return {
    see(latest) {
      view = latest;
    },

    plan(_score, random) {
      const { found } = view;
      // Drawn anew only after a find, so that a rival's wrong claim does not put it off.
      const luck = random(`find ${found.length}`);
      const sinceMs = found.at(-1)?.atMs ?? 0;
      const plans = findsIn(variant, view)
        .filter((cards) => !found.some((find) => sameCards(find.cards, cards)))
        .map((cards): Plan<SetTypes> => {
          const takesMs = seeingMs(variant, pace, cards, luck) + PICKING_MS * cards.length;
          return { move: { type: 'claim', cards }, atMs: sinceMs + takesMs };
        });
      return plans.length > 0 ? leastBy(plans, ({ atMs }) => atMs) : undefined;
    },
  };
}

function seeingMs(variant: Variant, pace: Pace, cards: Group, luck: Random): Ms {
  const { features } = packOf(cards[0]);
  const hardness = 0.4 + (0.8 * differingIn(cards).length) / features.length;
  const chance = 0.5 + luck.below(1001) / 1000;
  return Math.round(SEEING_MS[pace] * variant.pace * hardness * chance);
}

/** It turns cards one at a time, and knows only the last few that it has seen. */
function remembering(variant: Variant, pace: Pace): Computer<SetTypes> {
  /** The place of each card, the one seen longest ago first. */
  const known = new Map<Card, number>();
  let view: SetView;
  let seenAtMs = 0;
  let turns = 0;

  return {
    see(latest, atMs) {
      if (latest.event?.type === 'found') {
        for (const [card, place] of known) {
          // Extra cards move into the places of a find.
          if (latest.event.cards.includes(card) || place >= variant.table) known.delete(card);
        }
      }
      beforeTurningBack(latest).forEach((card, place) => {
        if (card === null || card === FACE_DOWN) return;
        known.delete(card);
        known.set(card, place);
      });
      for (const card of [...known.keys()].slice(0, -REMEMBERED[pace])) known.delete(card);
      view = latest;
      seenAtMs = atMs;
      turns++;
    },

    plan(_score, random) {
      const { selected, table } = view;
      const group = findGroups(variant.group, [...known.keys()]).find((cards) =>
        selected.every((card) => cards.includes(card)),
      );
      const wanted = group?.find((card) => !selected.includes(card));
      const faceDown = range(table.length).filter((place) => table[place] === FACE_DOWN);
      const knownPlaces = new Set(known.values());
      const unseen = faceDown.filter((place) => !knownPlaces.has(place));
      const [any] = draw(unseen.length > 0 ? unseen : faceDown, 1, random(`turn ${turns}`));
      const place = known.get(wanted ?? FACE_DOWN) ?? any;
      return { move: { type: 'turn', places: [place] }, atMs: seenAtMs + TURNING_MS[pace] };
    },
  };
}
