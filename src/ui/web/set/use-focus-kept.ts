import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useWindowEvent } from '../hooks.ts';

/** When the card that has the focus is taken, the card in its place gets it. */
export function useFocusKept(table: RefObject<HTMLElement | null>): void {
  const buttons = () => [...(table.current?.querySelectorAll<HTMLElement>('button.card') ?? [])];
  const place = buttons().findIndex((button) => button.matches(':focus'));
  useLayoutEffect(() => {
    if (place < 0 || document.activeElement !== document.body) return;
    const left = buttons();
    (left[place] ?? left.at(-1))?.focus({ preventScroll: true });
  });
  // Enter, held from the third card, must not pick the one that is dealt there.
  useWindowEvent('keydown', (event) => {
    const isOnCard = buttons().some((button) => button === event.target);
    if (isOnCard && event.repeat && event.key === 'Enter') event.preventDefault();
  });
}
