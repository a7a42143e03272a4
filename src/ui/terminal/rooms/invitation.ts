import type { Invitation } from '../../shared/rooms/invitation.ts';
import { centredIn } from '../draw/canvas.ts';
import { below, drawKeyBar, drawParagraph } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { qrPicture } from './qr-code.ts';

/** The code, the link and the keys. */
const TEXT_ROWS = 3;

/** The link and its QR code, with the whole screen to themselves. */
export function invitationScreen(ui: Ui, { code, link, qr }: Invitation): Screen {
  const copy = () => {
    ui.copy(link);
    ui.player.notices.say('The link is copied, if this terminal allows that.');
  };
  return {
    key: (key) => key === 'c' && copy(),
    draw(canvas) {
      const { accentText, muted } = ui.look.colours;
      const picture = qrPicture(qr, ui.look);
      const height = picture.height + TEXT_ROWS;
      let space = centredIn(canvas, Math.max(picture.width, link.length), height);
      canvas.text(space.x, space.y, `Room ${code}`, { fg: accentText, bold: true });
      space = below(space, 1);
      space = below(space, drawParagraph(canvas, space, link, { bold: true }));
      if (picture.width <= space.width && picture.height < space.height) {
        canvas.paste(picture, space.x, space.y);
      } else {
        const needed = `${Math.max(picture.width, link.length)}×${height}`;
        const text = `The QR code needs a terminal of ${needed}. Enlarge this one to see it.`;
        drawParagraph(canvas, below(space, 1), text, { fg: muted });
      }
      drawKeyBar(canvas, ui.look, [
        { keys: 'C', does: 'copy the link', press: copy },
        { keys: 'Esc', does: 'back', press: () => ui.back() },
      ]);
    },
  };
}
