import { Canvas } from '../draw/canvas.ts';
import type { Look } from '../draw/look.ts';

const BLACK = 0x000000;
const WHITE = 0xffffff;
/** The light squares around the code, by which a camera finds it. */
const BORDER = 2;
/** By which halves of a character are lit: the top 1, and the bottom 2. */
const HALVES = ' ▀▄█';

/** Dark on light in any terminal. It takes four times the room in ASCII, which has no half blocks. */
export function qrPicture(rows: boolean[][], look: Look): Canvas {
  const size = rows.length + 2 * BORDER;
  const { text: ink, page } = look.colours;
  const [width, height] = look.ascii ? [size * 2, size] : [size, Math.ceil(size / 2)];
  const picture = new Canvas(width, height, ink, page);
  const colourAt = (x: number, y: number) => (rows[y - BORDER]?.[x - BORDER] ? BLACK : WHITE);
  // With no colours to choose, the terminal's own text is one of the two and its page the other.
  const isInked = (x: number, y: number) => (colourAt(x, y) === BLACK) === look.isLight;
  const style = look.isLight ? { fg: BLACK, bg: WHITE } : { fg: WHITE, bg: BLACK };

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < size; x++) {
      if (look.ascii) picture.text(x * 2, y, '  ', { bg: colourAt(x, y), stark: isInked(x, y) });
      else {
        const halves = Number(isInked(x, y * 2)) + 2 * Number(isInked(x, y * 2 + 1));
        picture.put(x, y, HALVES[halves], style);
      }
    }
  }
  return picture;
}
