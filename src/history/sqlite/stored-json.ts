/** Stored JSON, or undefined if it is spoiled: one bad row must not hide the others. */
export function readJson(text: string | null | undefined): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
