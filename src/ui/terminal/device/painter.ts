import type { Canvas, Glyph } from '../draw/canvas.ts';
import { channels, type Rgb } from '../draw/colour.ts';
import type { Look } from '../draw/look.ts';
import { isNarrow } from '../draw/text-width.ts';

const CSI = '\x1b[';

/** What stands in for each of our glyphs in ASCII mode. */
const ASCII_FOR: Record<string, string> = Object.fromEntries(
  Object.entries({
    '+': '╭╮╰╯',
    '-': '─',
    '|': '│',
    _: '▁▂▃',
    '=': '▄▅▆',
    '#': '▇█■▓╔╗╚╝═║',
    ':': '▒',
    '.': '·░…',
    x: '×',
    '*': '●★',
    F: '⚑',
    '>': '›→',
    '<': '‹←',
    '^': '↑',
    v: '↓',
  }).flatMap(([plain, fancy]) => [...fancy].map((glyph) => [glyph, plain])),
);

/** The escape sequences that turn one frame into the next. Only what changed is sent. */
export function paint(canvas: Canvas, previous: Canvas | undefined, look: Look): string {
  let output = previous ? '' : `${CSI}0m${CSI}2J`;
  let pen: Glyph | undefined;
  let penAt = -1;
  canvas.glyphs.forEach((drawn, at) => {
    const before = previous?.glyphs[at];
    if (before?.char === drawn.char && sameStyle(before, drawn)) return;
    // The second column of a wide letter.
    if (drawn.char === '' && !look.ascii) return;
    const glyph = look.solid ? seamless(drawn) : drawn;
    const column = at % canvas.width;
    if (at !== penAt || column === 0) {
      output += `${CSI}${Math.floor(at / canvas.width) + 1};${column + 1}H`;
    }
    if (!pen || !sameStyle(pen, glyph)) output += styleSequence(glyph, look);
    output +=
      look.ascii && !/^[ -~]$/.test(glyph.char) ? (ASCII_FOR[glyph.char] ?? '?') : glyph.char;
    pen = glyph;
    // Terminals disagree on the width of some letters, so the cursor is not trusted after one.
    penAt = isNarrow(glyph.char) ? at + 1 : -1;
  });
  return output;
}

/** Blocks that are mostly filled, each with its negative. */
const NEGATIVES: Record<string, string> = { '▙': '▝', '▟': '▘', '▛': '▗', '▜': '▖' };

/** Many fonts draw blocks a little short, which leaves seams. A background has none. */
function seamless(glyph: Glyph): Glyph {
  if (glyph.char === '█') return { ...glyph, bg: glyph.fg };
  const char = NEGATIVES[glyph.char];
  return char ? { ...glyph, char, fg: glyph.bg, bg: glyph.fg } : glyph;
}

function sameStyle(a: Glyph, b: Glyph): boolean {
  return a.fg === b.fg && a.bg === b.bg && a.bold === b.bold && a.stark === b.stark;
}

function styleSequence({ fg, bg, bold, stark }: Glyph, { depth }: Look): string {
  const codes: (string | number)[] = bold ? [0, 1] : [0];
  if (depth === 'true') codes.push('38;2', ...channels(fg), '48;2', ...channels(bg));
  else if (depth === 'indexed') codes.push('38;5', nearestIndexed(fg), '48;5', nearestIndexed(bg));
  else if (stark) codes.push(7);
  else if (depth === 'basic') codes.push(basicForeground(fg));
  return `${CSI}${codes.join(';')}m`;
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The nearer of the best fits in the 256-colour palette's cube and in its ramp of greys. */
function nearestIndexed(colour: Rgb): number {
  const wanted = channels(colour);
  const error = (got: number[]) => Math.hypot(...got.map((level, i) => level - wanted[i]));
  const steps = wanted.map((level) =>
    level < 48 ? 0 : Math.max(1, Math.round((level - 55) / 40)),
  );
  const mean = (wanted[0] + wanted[1] + wanted[2]) / 3;
  const greyStep = Math.min(23, Math.max(0, Math.round((mean - 8) / 10)));
  const grey = 8 + greyStep * 10;
  if (error([grey, grey, grey]) < error(steps.map((step) => CUBE_LEVELS[step])))
    return 232 + greyStep;
  return 16 + steps[0] * 36 + steps[1] * 6 + steps[2];
}

const DEFAULT_FOREGROUND = 39;

/** A hue of the terminal's own palette, or for a grey its own text colour, which always reads. */
function basicForeground(colour: Rgb): number {
  const levels = channels(colour);
  const low = Math.min(...levels);
  const high = Math.max(...levels);
  if (high - low < 60) return DEFAULT_FOREGROUND;
  const [red, green, blue] = levels.map((level) => (level - low > (high - low) * 0.5 ? 1 : 0));
  return 30 + red + green * 2 + blue * 4;
}
