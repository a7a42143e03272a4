import type { Settings } from '../../../session/settings.ts';
import type { Capabilities, ColourDepth } from '../device/capabilities.ts';
import type { Style } from './canvas.ts';

const DARK = {
  page: 0x14161d,
  panel: 0x222633,
  text: 0xe9ebf2,
  muted: 0x939ab0,
  faint: 0x474d63,
  accent: 0xffc24b,
  accentText: 0xffc24b,
  onAccent: 0x1b1503,
  good: 0x4fd6a0,
  bad: 0xff6b6b,
  paper: 0xf7f4ec,
  timeUsed: 0x7a2238,
  covered: [0x5f7bb8, 0x5470ab],
  open: [0x252936, 0x1e212c],
  flagged: 0xb8486a,
  /** The colours of the numbers 1 to 8. */
  numbers: [0x74b6ff, 0x5fdba0, 0xff8585, 0xc9a2ff, 0xffb45e, 0x5fdde0, 0xf0f0f0, 0xb0b6c8],
};

type Colours = typeof DARK;

const LIGHT: Colours = {
  page: 0xe9e6de,
  panel: 0xd9d5ca,
  text: 0x1e2130,
  muted: 0x585d70,
  faint: 0xa9a79f,
  accent: 0xffb62e,
  accentText: 0x9a5200,
  onAccent: 0x1b1503,
  good: 0x0a7a50,
  bad: 0xc4262e,
  paper: 0xffffff,
  timeUsed: 0xf0a3a3,
  covered: [0x6f8fd0, 0x6282c4],
  open: [0xfdfcf9, 0xf3f1ea],
  flagged: 0xcf5578,
  numbers: [0x1560c9, 0x0a7a45, 0xc4262e, 0x6a2fb8, 0x9a5200, 0x067a80, 0x1e2130, 0x585d70],
};

/** How things are drawn on this terminal with these settings. */
export interface Look {
  colours: Colours;
  depth: ColourDepth;
  ascii: boolean;
  isLight: boolean;
  /** Whether backgrounds show. Without them, the terminal's own is kept, light or dark. */
  filled: boolean;
  /** Whether shapes can be built of coloured blocks. Otherwise they are outlined. */
  solid: boolean;
  /** Whether a board's tiles are the classic grey, which takes backgrounds. */
  greyTiles: boolean;
  /** Whatever has the focus. */
  focus: Style;
}

export function lookFor(capabilities: Capabilities, settings: Settings): Look {
  const { depth, unicode, lightBackground } = capabilities;
  const light = settings.theme === 'auto' ? lightBackground : settings.theme === 'light';
  const colours = light ? LIGHT : DARK;
  const ascii = settings.ascii === 'auto' ? !unicode : settings.ascii === 'on';
  const filled = depth === 'true' || depth === 'indexed';
  const focus = { fg: colours.onAccent, bg: colours.accent, bold: true, stark: true };
  const greyTiles = filled && settings['mines.look'] === 'classic';
  return {
    colours,
    depth,
    ascii,
    isLight: light,
    filled,
    solid: filled && !ascii,
    greyTiles,
    focus,
  };
}
