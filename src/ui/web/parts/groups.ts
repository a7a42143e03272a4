/** A menu's entries under their headings, in the order that those first come. */
export function inGroups<Entry extends { group?: string }>(entries: readonly Entry[]) {
  const headings = [...new Set(entries.map(({ group }) => group))];
  return headings.map((group) => ({
    group,
    members: entries.filter((entry) => entry.group === group),
  }));
}
