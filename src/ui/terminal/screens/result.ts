import type { Ending } from '../../../session/ending.ts';
import { meaningsOf } from '../../shared/terms.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawLettering } from '../draw/lettering.ts';
import type { Look } from '../draw/look.ts';
import type { Menu } from '../draw/menu.ts';
import { below, drawFigures, drawKeyButton, drawParagraph, wrap } from '../draw/widgets.ts';
import type { PlayView } from '../game-view.ts';

export interface GameResult {
  ending: Ending;
  menu: Menu;
  /** Its place on the leaderboard, once that is known. */
  rankReport?: string;
  notice?: string;
}

/** Draws a finished game, with its result and the ways on beside it. */
export function drawResult(
  canvas: Canvas,
  look: Look,
  view: PlayView,
  { ending, menu, rankReport = '', notice = '' }: GameResult,
): void {
  const { good, bad, accentText, muted } = look.colours;
  const { panel, notes, explanation } = view.drawFinished(canvas);
  const colour = ending.outcome === 'won' ? good : bad;
  if (explanation?.draw) {
    const menuTop = panel.height - menu.items.length;
    explanation.draw(canvas, { ...panel, height: menuTop }, notes);
    menu.draw(canvas, look, below(panel, menuTop));
    return;
  }
  const offerRows = explanation?.offer ? 1 : 0;
  const sentences = [notice, ending.note ?? '', rankReport, view.controls.message].filter(Boolean);
  const sentenceRows = notes ? 0 : sentences.flatMap((text) => wrap(text, panel.width)).length;
  const spare =
    panel.height - ending.figures.length - menu.items.length - sentenceRows - offerRows - 5;

  const heading = { won: 'WIN!', lost: view.lossHeading, abandoned: 'OVER' }[ending.outcome];
  let space = panel;
  if (spare >= 3) {
    const room = { ...space, height: Math.min(5, spare) };
    space = below(space, drawLettering(canvas, look, room, heading, [colour, accentText]) + 1);
  }
  canvas.centred(space, space.y, ending.headline, { fg: colour, bold: true });
  space = below(space, 2);
  space = below(space, drawFigures(canvas, look, space, ending.figures));
  if (meaningsOf(ending.figures).length > 0)
    canvas.text(space.x, space.y, '? explains these', { fg: muted });
  space = below(space, 1);

  let rest = notes ?? { ...space, height: space.height - menu.items.length - offerRows - 1 };
  for (const text of sentences) {
    const celebrates = ending.isNewBest && text === ending.note;
    const style = celebrates
      ? { fg: accentText, bold: true }
      : { fg: text === ending.note ? muted : undefined };
    rest = below(rest, drawParagraph(canvas, rest, celebrates ? `★ ${text}` : text, style));
  }
  if (!notes) space = below(space, rest.y - space.y);
  if (explanation?.offer) drawKeyButton(canvas, look, space.x, space.y, explanation.offer);
  if (offerRows > 0 || (!notes && sentences.length > 0)) space = below(space, offerRows + 1);
  menu.draw(canvas, look, space);
}
