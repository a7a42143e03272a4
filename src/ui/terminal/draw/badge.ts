import type { Badge } from '../../../session/room-round.ts';
import type { Canvas } from './canvas.ts';
import type { Rgb } from './colour.ts';
import type { Look } from './look.ts';

/** One for each of PLAYER_COLOURS. Dark text reads on all, and none is the focus's amber. */
const COLOURS = [0x5fd4f4, 0xff9ac1, 0x7fe08c, 0xc7a6ff, 0xff9466, 0xdcec6a, 0x4fd6c0, 0xd0d4e0];

export function badgeColours(look: Look, { colour }: Badge): { fg: Rgb; bg: Rgb } {
  const bg = COLOURS[colour];
  return { fg: look.filled ? look.colours.onAccent : bg, bg };
}

/** A player's letter on their colour. Gives the column after it. */
export function drawBadge(canvas: Canvas, look: Look, x: number, y: number, badge: Badge): number {
  const text = look.filled ? ` ${badge.letter} ` : `(${badge.letter})`;
  return canvas.text(x, y, text, { ...badgeColours(look, badge), bold: true });
}
