export function Problem({ children }: { children: string }) {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

/** Stops a form from leaving the page, and gives what was typed in it. */
export function valuesOf(event: Event): string[] {
  event.preventDefault();
  return [...new FormData(event.currentTarget as HTMLFormElement).values()].map(String);
}
