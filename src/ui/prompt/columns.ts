/** Lines with their fields lined up. */
export function inColumns(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column].length)),
  );
  return rows.map((row) =>
    row
      .map((field, column) => field.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
