/** 0xRRGGBB */
export type Rgb = number;

export function channels(colour: Rgb): number[] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

export function mix(from: Rgb, to: Rgb, amount: number): Rgb {
  const target = channels(to);
  const [red, green, blue] = channels(from).map((level, index) =>
    Math.round(level + (target[index] - level) * amount),
  );
  return (red << 16) | (green << 8) | blue;
}
