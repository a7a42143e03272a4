import type { HintPage } from '../../../games/mines/telling/hint-pages.ts';
import { forwardLabel, SHOW_WHY, sampleTile } from '../../shared/mines/hint-display.ts';
import type { Unfolding } from '../../shared/mines/unfolding.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import type { Look } from '../draw/look.ts';
import { below, drawKeyButton, drawParagraph, type KeyButton, wrap } from '../draw/widgets.ts';
import type { Explanation } from '../game-view.ts';
import { faceOf } from './board.ts';
import { letterStyle, withMark } from './hint-marks.ts';

/** The columns of a mark in the key, with the gap after it. */
const SWATCH = 3;
const KEY_GAP = 2;

/** The rows of a title, the longest sentence and a full key, under a board as wide as Expert. */
const WHOLE_PAGE_ROWS = 6;

/** Takes `hint` or `hintBack`. */
type Turn = (command: string) => unknown;

export function pageButtons(unfolding: Unfolding, turn: Turn, hintKey = 'H'): KeyButton[] {
  const does = unfolding.isFolded ? SHOW_WHY : forwardLabel(unfolding);
  const forward = { keys: hintKey, does: does.toLowerCase(), press: () => turn('hint') };
  return [
    ...(unfolding.goesForward || unfolding.isReadThrough ? [forward] : []),
    ...(unfolding.goesBack ? [{ keys: 'B', does: 'back', press: () => turn('hintBack') }] : []),
  ];
}

/** A hint as the result and the replay take it. */
export function explanationOf(
  unfolding: Unfolding | undefined,
  tiles: string,
  look: Look,
  turn: Turn,
  hintKey?: string,
): Explanation | undefined {
  if (!unfolding) return undefined;
  const buttons = pageButtons(unfolding, turn, hintKey);
  if (unfolding.isFolded) return { offer: buttons[0] };
  return {
    draw: (canvas, side, notes) =>
      drawHint(canvas, look, { unfolding, tiles, buttons }, side, notes),
  };
}

/**
 * Draws the page that is on show, beside the board or else in the notes under it, so that it covers
 * no cell. Its buttons come first, and so stay under the mouse from page to page.
 */
export function drawHint(
  canvas: Canvas,
  look: Look,
  { unfolding, tiles, buttons }: { unfolding: Unfolding; tiles: string; buttons: KeyButton[] },
  side: Rect,
  notes?: Rect,
): void {
  const rest = drawButtons(canvas, look, side, buttons);
  const words = notes ? roomForWords(unfolding, notes, rest) : rest;
  const { page, progress } = unfolding;
  const end = canvas.text(words.x, words.y, page.title, {
    fg: look.colours.accentText,
    bold: true,
  });
  const isCrowded = end + 2 + progress.length > words.x + words.width;
  const titleRows = isCrowded ? 2 : 1;
  canvas.text(isCrowded ? words.x : end + 2, words.y + titleRows - 1, progress, {
    fg: look.colours.muted,
  });
  const under = below(
    words,
    titleRows + drawSentence(canvas, look, below(words, titleRows), unfolding),
  );
  const fits = (space: Rect) => placeKey(page, space).bottom <= space.y + space.height;
  const isKeyAside = notes && words !== rest && (notes.height < WHOLE_PAGE_ROWS || !fits(under));
  const spaced = fits(below(under, 1)) && !notes ? below(under, 1) : under;
  drawKey(canvas, look, isKeyAside ? rest : spaced, page, tiles);
}

/** A long sentence takes the blank row over the notes too, or else goes beside the board. */
function roomForWords({ text }: Unfolding, notes: Rect, side: Rect): Rect {
  const spare = ({ width, height }: Rect) => height - 1 - wrap(text, width).length;
  const widened = below(notes, -1);
  return [notes, widened, side].find((space) => spare(space) >= 0) ?? widened;
}

/** Forward and back each keep their place. Gives the space that is left under them. */
function drawButtons(canvas: Canvas, look: Look, space: Rect, buttons: KeyButton[]): Rect {
  if (buttons.length === 0) return space;
  const backColumn = 15;
  const isStacked = space.width < backColumn + '[B] back'.length;
  for (const button of buttons) {
    const [across, down] = button.keys !== 'B' ? [0, 0] : isStacked ? [0, 1] : [backColumn, 0];
    drawKeyButton(canvas, look, space.x + across, space.y + down, button);
  }
  return below(space, isStacked ? 3 : 2);
}

/** Gives the rows used. */
function drawSentence(canvas: Canvas, look: Look, space: Rect, { page, text }: Unfolding): number {
  const rows = drawParagraph(canvas, space, text);
  const letters = page.sentence.flatMap((part) =>
    typeof part === 'string'
      ? new Array<undefined>(part.length).fill(undefined)
      : new Array<string | undefined>(part.text.length + 1).fill(part.letter),
  );
  let start = 0;
  for (const [row, line] of wrap(text, space.width).slice(0, rows).entries()) {
    start = text.indexOf(line, start);
    for (const [column, char] of [...line].entries()) {
      const letter = letters[start + column];
      if (!letter) continue;
      canvas.put(space.x + column, space.y + row, char, {
        ...letterStyle(letter, look),
        bold: true,
      });
    }
    start += line.length;
  }
  return rows;
}

/** Lays the key's entries side by side, for as long as they fit. */
function placeKey({ key }: HintPage, space: Rect) {
  const right = space.x + space.width;
  let [x, y] = [space.x, space.y];
  let bottom = y;
  const entries = key.map(({ role, label }) => {
    if (x > space.x && x + SWATCH + label.length > right) [x, y] = [space.x, bottom];
    const lines = wrap(label, right - x - SWATCH);
    const entry = { role, lines, x, y };
    bottom = y + lines.length;
    x += SWATCH + label.length + KEY_GAP;
    return entry;
  });
  return { entries, bottom };
}

function drawKey(canvas: Canvas, look: Look, space: Rect, page: HintPage, tiles: string): void {
  for (const { role, lines, x, y } of placeKey(page, space).entries) {
    if (y + lines.length > space.y + space.height) return;
    const tile = sampleTile(page, role, tiles);
    const { text, ...style } = withMark(faceOf(tile, 0, look), tile, { role }, look);
    canvas.text(x, y, text.padEnd(SWATCH - 1), { ...style, bold: true });
    for (const [row, line] of lines.entries())
      canvas.text(x + SWATCH, y + row, line, { fg: look.colours.muted });
  }
}
