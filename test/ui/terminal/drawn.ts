import { range } from '../../../src/core/numbers.ts';
import type { Capabilities } from '../../../src/ui/terminal/device/capabilities.ts';
import { Canvas } from '../../../src/ui/terminal/draw/canvas.ts';
import { lookFor } from '../../../src/ui/terminal/draw/look.ts';
import type { Ui } from '../../../src/ui/terminal/ui.ts';
import { localPlayer } from '../../support/players.ts';

/** As much of the full-screen face as drawing takes, with no terminal behind it. */
export function drawingUi(capabilities: Partial<Capabilities> = {}): Ui {
  const { player } = localPlayer();
  const usual = { depth: 'true', unicode: true, lightBackground: false } as const;
  const look = lookFor({ ...usual, ...capabilities }, player.settings);
  const ui: Partial<Ui> = { player, look, redraw: () => {}, redrawIn: () => {} };
  return ui as Ui;
}

export function blankCanvas({ look }: Ui, width = 80, height = 24): Canvas {
  return new Canvas(width, height, look.colours.text, look.colours.page);
}

export function linesOf({ glyphs, width, height }: Canvas): string[] {
  const chars = glyphs.map(({ char }) => char);
  return range(height).map((row) => chars.slice(row * width, (row + 1) * width).join(''));
}

/** The text with its lines run together, so that a sentence can be found however it was wrapped. */
export function proseOf(canvas: Canvas): string {
  return linesOf(canvas).join(' ').replaceAll(/ +/g, ' ');
}
