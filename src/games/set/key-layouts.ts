/** Three rows of keys for the rows of cards, and one for a chain, passing over those with other jobs. */
const KEY_LAYOUTS = {
  qwerty: ['1234567890', 'qwertyuio[', "asdfgjkl;'", 'zcvb'],
  qwertz: ['1234567890', 'qwertzuioü', 'asdfgjklöä', 'ycvb'],
  azerty: [`&é"'(-è_çà`, 'azertyuio$', 'qsdfgjklù*', 'wcvb'],
  dvorak: ['1234567890', "',.yfgcrl/", 'aoeuidts-\\', ';qjk'],
  colemak: ['1234567890', 'qwfgjluy;[', "arstdeio'\\", 'zcvb'],
};

/** For a table of over thirty cards, which is all but never dealt. */
const SPARE_KEYS = ',./-]\\!@#$%^&*()_{}<>:;"~|[';

export type KeyLayout = keyof typeof KEY_LAYOUTS;
export const KEY_LAYOUT_IDS = Object.keys(KEY_LAYOUTS) as KeyLayout[];

/** The key of each place on the table. Places run down each column of three. */
export function cardKeys(layout: KeyLayout): string[] {
  const rows = KEY_LAYOUTS[layout].slice(0, 3);
  const block = [...rows[0]].flatMap((_, column) => rows.map((row) => row[column]));
  const spare = [...SPARE_KEYS].filter((key) => !KEY_LAYOUTS[layout].join('').includes(key));
  return [...block, ...spare];
}

/** The key of each card of the last find, in a chain. */
export function chainKeys(layout: KeyLayout): string[] {
  return [...KEY_LAYOUTS[layout][3]];
}
