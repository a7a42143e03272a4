export interface Ink {
  /** The word that messages use. Its first letter marks the colour without hue. */
  name: string;
  /** As 0xRRGGBB, for printing on a pale card. */
  rgb: number;
}

/** The fourth ink is for the cards with four values a feature. */
export type Palette = readonly [Ink, Ink, Ink, Ink];

export const PALETTES = {
  /** Apart in lightness as well as hue, so that colour-blind players can tell them apart. */
  clear: [
    { name: 'blue', rgb: 0x1473e6 },
    { name: 'orange', rgb: 0xe07800 },
    { name: 'purple', rgb: 0x5f1256 },
    { name: 'green', rgb: 0x005a14 },
  ],
  vivid: [
    { name: 'red', rgb: 0xdc2638 },
    { name: 'green', rgb: 0x0f9150 },
    { name: 'blue', rgb: 0x2b46d9 },
    { name: 'yellow', rgb: 0xc79500 },
  ],
} as const satisfies Record<string, Palette>;

export function inkMark(ink: Ink): string {
  return ink.name.charAt(0).toUpperCase();
}
