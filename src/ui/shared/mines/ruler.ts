/** What a ruler says at a column or row. Where numbers would run together, it counts in fives. */
export function rulerMark(index: number, isCrowded: boolean): string {
  const number = index + 1;
  return !isCrowded || number === 1 || number % 5 === 0 ? `${number}` : '·';
}
