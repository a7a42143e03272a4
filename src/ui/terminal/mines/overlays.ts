import { chanceLabel } from '../../../games/mines/telling/hint-words.ts';
import { TILE } from '../../../games/mines/types.ts';
import type { PlaceMarks } from '../../../session/room-round.ts';
import { badgeColours } from '../draw/badge.ts';
import { mix } from '../draw/colour.ts';
import type { Look } from '../draw/look.ts';
import type { TileLook } from './board.ts';

/** Raised and lowered by turns, so that a chance is told from the next and from a cell's number. */
const SMALL_DIGITS = ['⁰¹²³⁴⁵⁶⁷⁸⁹', '₀₁₂₃₄₅₆₇₈₉'];
const HEAT = { safe: 0x1f9d6b, low: 0x3d6fb0, high: 0xc23b3b };

/** A covered cell with its chance of being a mine written on it. */
export function withChance(
  face: TileLook,
  chance: number | undefined,
  shade: number,
  look: Look,
): TileLook {
  if (chance === undefined) return face;
  const heat = chance === 0 ? HEAT.safe : mix(HEAT.low, HEAT.high, chance);
  const bg = mix(heat, 0, shade * 0.2);
  const { text, crowded } = labelled(face, chance, shade, look);
  if (!look.filled) return { ...face, text, crowded, fg: bg, stark: chance === 0 };
  return { text, crowded, fg: look.colours.paper, bg };
}

/** A flag stays in sight, since a chord would act on it. */
function labelled(face: TileLook, chance: number, shade: number, look: Look) {
  const text = chanceLabel(chance);
  if (face.text === '⚑') return { text: `⚑${text}`, crowded: { text: chance === 0 ? '⚑k' : '⚑?' } };
  return {
    text,
    crowded: look.ascii ? { stark: shade === 1 } : { text: inSmallDigits(text, shade) },
  };
}

function inSmallDigits(text: string, shade: number): string {
  return text.replace(/\d/g, (digit) => SMALL_DIGITS[shade][Number(digit)]);
}

/** In co-op, a flag and a player's last move have their colour and their letter. */
export function withMarks(
  face: TileLook,
  tile: string,
  marks: PlaceMarks | undefined,
  look: Look,
): TileLook {
  const isFlag = tile === TILE.flag || tile === TILE.wrongFlag;
  const badge = (isFlag && marks?.flag) || marks?.last;
  if (!badge) return face;
  const text = `${face.text || '·'}${badge.letter}`;
  // The fatal mine and wrong flags keep their own colours.
  const keepsColours = tile === TILE.exploded || tile === TILE.wrongFlag;
  return { ...face, ...(!keepsColours && badgeColours(look, badge)), text };
}

export function withCursor(face: TileLook, tile: string, look: Look): TileLook {
  const text = tile === TILE.covered && !face.text ? '■' : face.text;
  return {
    ...face,
    ...look.focus,
    text,
    crowded: undefined,
    brackets: look.filled ? undefined : '[]',
  };
}
