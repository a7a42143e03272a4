import type { Canvas } from '../draw/canvas.ts';
import { below, drawParagraph } from '../draw/widgets.ts';
import type { Ui } from '../ui.ts';
import { startPage } from './page.ts';

interface OutOfReach {
  title: string;
  problem: string;
  retry(): unknown;
}

/** What a screen shows in place of a list that could not be read. Enter is to try again. */
export function drawOutOfReach(
  canvas: Canvas,
  ui: Ui,
  { title, problem, retry }: OutOfReach,
): void {
  const keys = [{ keys: 'Enter', does: 'try again', press: retry }];
  const page = startPage(canvas, ui, { title, keys });
  drawParagraph(canvas, below(page, 2), problem);
}
