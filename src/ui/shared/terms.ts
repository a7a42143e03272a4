/** What the figures mean whose labels do not say. */
export const TERMS: Record<string, string | undefined> = {
  '3BV': '3BV is the fewest clicks that clear the board without flags.',
  '3BV/s': '3BV/s is your speed: how many of the clicks that the board needs you did each second.',
  'Average 3BV': '3BV is the fewest clicks that clear a board without flags.',
  Efficiency:
    'Efficiency is the 3BV that you cleared, divided by your clicks. Chords can beat 100%.',
  'Estimated time':
    'The estimated time is how long the whole board would have taken at this speed.',
  IOE: 'IOE is the 3BV that you cleared for each click: efficiency, as a plain number.',
  RQP: 'RQP is your time divided by your 3BV/s. Lower is better.',
  STNB: 'STNB scores your speed so that the three classic levels compare. Higher is better.',
  Path: 'The path is how far the mouse travelled, in widths of a cell.',
  ZiNi: 'ZiNi estimates the fewest clicks that clear the board with flags and chords.',
  'Human ZiNi': 'Human ZiNi is ZiNi for a player who clicks the openings first.',
  Openings: 'An opening is a patch of blank cells, which one click opens.',
  Islands: 'An island is a group of numbers that touch no blank cell.',
};

export const meaningsOf = (figures: { label: string }[]) =>
  figures.flatMap(({ label }) => TERMS[label] ?? []);
