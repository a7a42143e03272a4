/** What the figures mean whose labels do not say. */
export const TERMS: Record<string, string | undefined> = {
  '3BV': '3BV is the fewest clicks that clear the board without flags.',
  '3BV/s': '3BV/s is your speed: how many of the clicks that the board needs you did each second.',
  'Average 3BV': '3BV is the fewest clicks that clear a board without flags.',
  Efficiency:
    'Efficiency is the 3BV that you cleared, divided by your clicks. Chords can beat 100%.',
  ZiNi: 'ZiNi estimates the fewest clicks that clear the board with flags and chords.',
  'Human ZiNi': 'Human ZiNi is ZiNi for a player who clicks the openings first.',
  Openings: 'An opening is a patch of blank cells, which one click opens.',
  Islands: 'An island is a group of numbers that touch no blank cell.',
};
