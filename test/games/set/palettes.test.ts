import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  type Rgb,
  rgb,
  wcagContrast,
} from 'culori';
import { expect, test } from 'vitest';
import { type Ink, inkMark, PALETTES } from '../../../src/games/set/palettes.ts';

/** The darker of the web's two cards. */
const CARD = rgb('#f7f4ec');

/** In CIEDE2000, where about 2 can just be seen. A vivid red and green are 8 to a deuteranope. */
const APART = 20;
const LEAST_CONTRAST = 2.4;

const distance = differenceCiede2000();
const colourOf = (ink: Ink) => rgb(`#${ink.rgb.toString(16).padStart(6, '0')}`);

test.each<[string, (colour: Rgb) => Rgb]>([
  ['full colour vision', (colour) => colour],
  ['protanopia', filterDeficiencyProt(1)],
  ['deuteranopia', filterDeficiencyDeuter(1)],
  ['tritanopia', filterDeficiencyTrit(1)],
])('with %s, the default inks are apart and show on the card', (_, see) => {
  const inks = PALETTES.clear.map((ink) => ({ name: ink.name, seen: see(colourOf(ink)) }));
  inks.forEach(({ name, seen }, index) => {
    expect(wcagContrast(seen, see(CARD)), name).toBeGreaterThan(LEAST_CONTRAST);
    for (const other of inks.slice(0, index)) {
      expect(distance(seen, other.seen), `${name} and ${other.name}`).toBeGreaterThan(APART);
    }
  });
});

test.each(Object.entries(PALETTES))('each ink of the %s palette has its own mark', (_, inks) => {
  expect(new Set(inks.map(inkMark)).size).toBe(4);
});
