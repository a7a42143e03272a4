import type { HintMark } from '../../../games/mines/hint-marks.ts';
import { chanceLabel } from '../../../games/mines/hint-words.ts';
import { TILE } from '../../../games/mines/types.ts';
import { mix } from '../draw/colour.ts';
import type { Look } from '../draw/look.ts';
import type { TileLook } from './board.ts';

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
  if (!look.filled) return { ...face, text: chanceLabel(chance), fg: bg, stark: chance === 0 };
  return { text: chanceLabel(chance), fg: look.colours.paper, bg };
}

/** A cell that a hint speaks of. Each kind has a sign of its own as well as a colour. */
export function withHintMark(
  face: TileLook,
  tile: string,
  mark: HintMark | undefined,
  look: Look,
): TileLook {
  const { good, bad, accent, onAccent, numbers } = look.colours;
  const covered = tile === TILE.covered || tile === TILE.question;
  switch (mark) {
    case 'safe':
    case 'guess':
      return {
        text: covered ? { safe: 'ok', guess: '?' }[mark] : face.text,
        fg: look.colours.page,
        bg: mark === 'safe' ? good : accent,
        stark: true,
      };
    case 'clue':
      return { ...face, fg: onAccent, bg: 0xffffff, stark: true, brackets: '()' };
    case 'support':
      return { ...face, bg: mix(face.bg, numbers[3], 0.35), brackets: '()' };
    case 'mine':
      return covered
        ? { text: '●', fg: look.filled ? look.colours.paper : bad, bg: mix(face.bg, bad, 0.6) }
        : face;
    default:
      return face;
  }
}

export function withCursor(face: TileLook, tile: string, look: Look): TileLook {
  const text = tile === TILE.covered && !face.text ? '■' : face.text;
  return { ...face, ...look.focus, text, brackets: look.filled ? undefined : '[]' };
}
