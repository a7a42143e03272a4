import type { Note } from '../../../core/review.ts';
import { type ReviewedGame, timelineOf } from '../../shared/review.ts';
import type { Canvas, Rect } from './canvas.ts';
import type { Rgb } from './colour.ts';
import type { Look } from './look.ts';

export function toneColour({ colours }: Look, tone: Note['tone']): Rgb {
  const { bad, accentText, numbers, muted } = colours;
  return { mistake: bad, risk: accentText, slow: numbers[0], plain: muted }[tone];
}

/** A game from left to right, with its notes. `reached` is how far it has been played, from 0 to 1. */
export function drawTimeline(
  canvas: Canvas,
  look: Look,
  rect: Rect,
  reviewed: ReviewedGame,
  reached?: number,
): void {
  const head = reached === undefined ? -1 : Math.round(reached * (rect.width - 1));
  timelineOf(reviewed, rect.width).forEach((mark, column) => {
    const rail = { fg: column < head ? look.colours.text : look.colours.faint };
    const style = mark ? { fg: toneColour(look, mark.tone), bold: true } : rail;
    const char = mark?.sign ?? (column === head ? '●' : '─');
    canvas.put(rect.x + column, rect.y, char, column === head ? look.focus : style);
  });
}
