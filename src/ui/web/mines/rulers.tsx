import '../styles/rulers.css';
import { rulerMark } from '../../shared/mines/ruler.ts';
import { MARGIN } from './fit.ts';
import type { Viewport } from './use-viewport.ts';

/** The pixels that a digit needs, with its share of the gap to the next number. */
const DIGIT = 8;
const LINE = 12;

/** The numbers of the columns and rows, which stay in view while the board scrolls. */
export function Rulers({ cell, across, down }: Viewport) {
  const digits = `${(across.drawn.at(-1) ?? 0) + 1}`.length;
  const marks = ({ drawn, start }: typeof across, isCrowded: boolean) =>
    drawn.map((index) => (
      <span key={index} style={{ '--at': `${start + (index + 0.5) * cell}px` }}>
        {rulerMark(index, isCrowded)}
      </span>
    ));
  const beside = ({ start }: typeof across) => `${Math.max(0, start - MARGIN)}px`;
  return (
    <>
      <div class="ruler columns" style={{ top: beside(down) }} aria-hidden="true">
        {marks(across, cell < digits * DIGIT)}
      </div>
      <div class="ruler rows" style={{ left: beside(across) }} aria-hidden="true">
        {marks(down, cell < LINE)}
      </div>
    </>
  );
}
