import { blastOrigin, coveredAgain, waveAt } from '../../../games/mines/finale.ts';
import type { Cell } from '../../../games/mines/grid.ts';
import { type MinesView, TILE } from '../../../games/mines/types.ts';
import { mix } from '../draw/colour.ts';
import type { Look } from '../draw/look.ts';
import { faceOf, type TileStyler } from './board.ts';

const FIRE = [0xb3202c, 0xff7a2e, 0xffe9a8];
const SMOKE = '░▒▓';

/** A blast spreading from the fatal mine, or for a win a bright ripple from the last move. */
export function finaleStyler(
  look: Look,
  view: MinesView,
  lastMove: Cell,
  reach: number,
  progress: number,
): TileStyler {
  const origin = blastOrigin(view) ?? lastMove;
  const lost = view.tiles[origin] === TILE.exploded;
  return (cell, face, shade) => {
    const heat = waveAt(view, origin, cell, reach, progress);
    if (heat === undefined) return faceOf(coveredAgain(view.tiles[cell]), shade, look);
    if (heat === 0 || cell === origin) return face;
    const step = Math.min(2, Math.floor(heat * 3));
    if (!look.filled)
      return { ...face, text: SMOKE[step].repeat(2), fg: lost ? FIRE[1] : look.colours.good };
    return { ...face, bg: mix(face.bg, lost ? FIRE[step] : look.colours.good, 0.3 + heat * 0.7) };
  };
}
