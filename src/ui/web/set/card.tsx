import { range } from '../../../core/numbers.ts';
import { describeCard } from '../../../games/set/card-words.ts';
import { type Card, FACE_DOWN, faceOf, packOf, type Shape } from '../../../games/set/cards.ts';
import { inkMark, PALETTES } from '../../../games/set/palettes.ts';
import { settings } from '../state.ts';

/** Each shape about its own centre, 32 wide and 68 tall, on a card of 150 by 100. */
const OUTLINES: Record<Shape, string> = {
  oval: 'M-15-19a15 15 0 0 1 30 0v38a15 15 0 0 1-30 0z',
  diamond: 'M0-35L17 0 0 35-17 0z',
  wave: 'M-7-33h22C-4-14 30 10 7 33h-22C4 14-30-10-7-33z',
  triangle: 'M0-33L17 33h-34z',
};

const BORDER = 'M12 6h126a6 6 0 0 1 6 6v76a6 6 0 0 1-6 6H12a6 6 0 0 1-6-6V12a6 6 0 0 1 6-6z';

/** Broad stripes, which still look like neither of the other shadings on the smallest card. */
const STRIPES = range(9)
  .map((line) => `M-20 ${line * 8.5 - 34}h40`)
  .join('');

/** A triangle is cut lower, or it would look all but solid. */
const lowerHalf = (shape: Shape) => `M-20 ${shape === 'triangle' ? 12 : 0}h40V40h-40z`;

export function CardFace({ card }: { card: Card }) {
  if (card === FACE_DOWN) return <span class="card-face back" />;
  const { count, colour, shading, shape, border = 'plain' } = faceOf(card);
  const ink = PALETTES[settings.value.palette][colour];
  const paint = `#${ink.rgb.toString(16).padStart(6, '0')}`;
  const clipPath = `path('${OUTLINES[shape]}') view-box`;
  // A pack whose cards hold up to four shapes draws them all narrower, so that size tells nothing.
  const [pitch, scale] = packOf(card).values > 3 ? [35, '0.84 0.96'] : [42, '1'];
  const centreOf = (index: number) => 75 + (index - (count - 1) / 2) * pitch;
  return (
    <svg class="card-face" viewBox="0 0 150 100" aria-hidden="true" stroke={paint}>
      {border !== 'plain' && <path class={`border ${border}`} d={BORDER} pathLength={100} />}
      {range(count).map((index) => (
        <g key={index} transform={`translate(${centreOf(index)} 50) scale(${scale})`}>
          {shading === 'striped' && <path d={STRIPES} stroke-width="3.4" style={{ clipPath }} />}
          {shading === 'halved' && (
            <path d={lowerHalf(shape)} fill={paint} stroke="none" style={{ clipPath }} />
          )}
          <path
            d={OUTLINES[shape]}
            fill={shading === 'solid' ? paint : 'none'}
            stroke-width="3.4"
            stroke-linejoin="round"
          />
        </g>
      ))}
      {settings.value.colourMarks && (
        <text x="5" y="16" fill="#1e2130" stroke="none" font-size="16" font-weight="700">
          {inkMark(ink)}
        </text>
      )}
    </svg>
  );
}

export function cardName(card: Card): string {
  if (card === FACE_DOWN) return 'face down';
  return describeCard(card, PALETTES[settings.value.palette]);
}

/** A card that is only looked at. */
export function StillCard({ card }: { card: Card }) {
  return (
    <span class="card" role="img" aria-label={cardName(card)}>
      <CardFace card={card} />
    </span>
  );
}

export function CardRow({ cards }: { cards: readonly Card[] }) {
  return (
    <span class="card-row">
      {cards.map((card) => (
        <StillCard key={card} card={card} />
      ))}
    </span>
  );
}
