import { describe, expect, test } from 'vitest';
import {
  type Card,
  CLASSIC_PACK,
  FACE_DOWN,
  FIVE_FEATURE_PACK,
  FOUR_VALUE_PACK,
  faceOf,
} from '../../../src/games/set/cards.ts';
import { PALETTES } from '../../../src/games/set/palettes.ts';
import { paint } from '../../../src/ui/terminal/device/painter.ts';
import {
  drawCard,
  drawCardRow,
  NARROWEST_CARD,
  pictureWidthFor,
  SMALLEST_CARD,
} from '../../../src/ui/terminal/set/card.ts';
import type { Ui } from '../../../src/ui/terminal/ui.ts';
import { blankCanvas, drawingUi, linesOf } from './drawn.ts';

/** All that a terminal is sent to show a card. */
function painted(ui: Ui, card: Card, width: number, isPicked = false): string {
  const canvas = blankCanvas(ui, width, SMALLEST_CARD.height);
  const frame = isPicked ? ui.look.colours.accent : undefined;
  drawCard(canvas, ui, canvas, card, { frame });
  return paint(canvas, undefined, ui.look);
}

// True colour draws the same shapes as 256 colours do, and can only tell more inks apart.
describe.each(['indexed', 'basic', 'none'] as const)('at colour depth %s', (depth) => {
  test.each([true, false])(
    'no two small cards look alike, picked or not (Unicode: %s)',
    (unicode) => {
      const ui = drawingUi({ depth, unicode });
      for (const { cards } of [CLASSIC_PACK, FIVE_FEATURE_PACK, FOUR_VALUE_PACK]) {
        for (const width of [NARROWEST_CARD, pictureWidthFor(cards[0])]) {
          const looks = [
            painted(ui, FACE_DOWN, width),
            ...cards.map((card) => painted(ui, card, width)),
            ...cards.map((card) => painted(ui, card, width, true)),
          ];
          expect(new Set(looks).size, `${cards.length} cards, ${width} wide`).toBe(looks.length);
          // It is what the painter sends for a character that ASCII lacks.
          expect(looks.join('')).not.toContain('?');
        }
      }
    },
  );
});

describe.each(['true', 'indexed', 'basic', 'none'] as const)('at colour depth %s', (depth) => {
  test('the four inks of each palette stay apart, on a dark page and on a light one', async () => {
    const alikeButForColour = FOUR_VALUE_PACK.cards.filter((card) => {
      const { count, shading, shape } = faceOf(card);
      return count === 1 && shading === 'solid' && shape === 'oval';
    });
    for (const lightBackground of [false, true]) {
      for (const palette of Object.keys(PALETTES) as (keyof typeof PALETTES)[]) {
        const ui = drawingUi({ depth, lightBackground });
        await ui.player.changeSettings({ palette });
        const looks = alikeButForColour.map((card) => painted(ui, card, NARROWEST_CARD));
        expect(new Set(looks).size, palette).toBe(4);
      }
    }
  });
});

test('a row of six cards fits 76 columns', () => {
  const ui = drawingUi({ depth: 'basic' });
  const canvas = blankCanvas(ui, 76, SMALLEST_CARD.height);
  drawCardRow(canvas, ui, canvas, CLASSIC_PACK.cards.slice(0, 6));
  expect(linesOf(canvas)[0]).toMatch(/^ *(╭─+╮){6} *$/);
});
