/** Three rows of keys for the three rows of cards, passing over those that have other jobs. */
const KEY_LAYOUTS = {
  qwerty: ['1234567', 'qwertyu', 'asdfgjk'],
  qwertz: ['1234567', 'qwertzu', 'asdfgjk'],
  azerty: [`&é"'(-è`, 'azertyu', 'qsdfgjk'],
  dvorak: ['1234567', "',.yfgc", 'aoeuidt'],
  colemak: ['1234567', 'qwfgjlu', 'arstdei'],
};

export type KeyLayout = keyof typeof KEY_LAYOUTS;
export const KEY_LAYOUT_IDS = Object.keys(KEY_LAYOUTS) as KeyLayout[];

/** The key of each place on the table. Places run down each column of three. */
export function cardKeys(layout: KeyLayout): string[] {
  const rows = KEY_LAYOUTS[layout];
  return [...rows[0]].flatMap((_, column) => rows.map((row) => row[column]));
}
