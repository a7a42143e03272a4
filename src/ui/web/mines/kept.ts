// How a board is held on this device. These are no settings, since each screen needs its own.

const held = new Map<string, number | undefined>();

export function keep(name: string, value: number | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`mines.${name}`);
    else localStorage.setItem(`mines.${name}`, `${value}`);
  } catch {
    // With storage blocked or full, `held` still has it until the page is closed.
  }
  held.set(name, value);
}

export function kept(name: string): number | undefined {
  if (held.has(name)) return held.get(name);
  try {
    const value = Number.parseFloat(localStorage.getItem(`mines.${name}`) ?? '');
    return Number.isFinite(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
