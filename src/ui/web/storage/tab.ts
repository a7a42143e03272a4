/** Keeps a text until this tab is closed. With storage blocked or full, a reload does without it. */
export function keepInTab(name: string, text: string): void {
  try {
    sessionStorage.setItem(name, text);
  } catch {
    // Nothing in the open page depends on it.
  }
}

export function keptInTab(name: string): string | undefined {
  try {
    return sessionStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}
