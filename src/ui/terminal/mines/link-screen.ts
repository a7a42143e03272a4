import type { Tiled } from '../../../games/mines/position.ts';
import { positionLink } from '../../../games/mines/position-link.ts';
import { USUAL_PORT } from '../../shared/launch.ts';
import type { Canvas } from '../draw/canvas.ts';
import { below, drawParagraph } from '../draw/widgets.ts';
import { startPage } from '../screens/page.ts';
import type { Ui } from '../ui.ts';

const COPYING =
  'It is on the clipboard, if this terminal allows that. Or hold Shift and select it.';
const ON_THIS_MACHINE =
  'A browser opens it while deduce web runs. Anyone can paste it into their analysis board.';

/** Copies a position's link and shows it. It leads to the player's leaderboard, if they have one. */
export async function showLink(ui: Ui, position: Tiled): Promise<void> {
  const account = await ui.leaderboard.membership.account().catch(() => undefined);
  const site = account?.url ?? `http://127.0.0.1:${USUAL_PORT}`;
  const link = positionLink(position, site.replace(/\/?$/, '/'));
  const help = account ? COPYING : `${COPYING} ${ON_THIS_MACHINE}`;
  ui.copy(link);
  await ui.open({
    draw(canvas: Canvas) {
      const { width, height } = canvas;
      let space = below(
        startPage(canvas, ui, { title: 'Link to this position', width, height }),
        2,
      );
      space = below(space, drawParagraph(canvas, space, help, { fg: ui.look.colours.muted }) + 1);
      // From edge to edge, so that a selection takes no spaces with it.
      drawParagraph(canvas, { ...space, x: 0, width }, link);
    },
    key: (key) => key === 'enter' && ui.back(),
  });
}
